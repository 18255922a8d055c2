/** `name` of a result with `host: true`: text that the host itself wrote. */
const HOST_CONTEXT_NAMES = [
  'reminder',
  'skill_list',
  'tool_list',
  'environment',
  'permissions',
  'notice',
] as const;

export type HostContextName = (typeof HOST_CONTEXT_NAMES)[number];

/** `name` of an `unprompted` result: content from a file, a program or a model that the host attached. */
export type AttachedContextName =
  | 'project_instructions'
  | 'skill'
  | 'selection'
  | 'opened_file'
  | 'file'
  | 'diagnostics'
  | 'command_output'
  | 'hook_output'
  | 'mcp_instructions'
  | 'subagent_notification'
  | 'task_notification'
  | 'summary'
  | 'memory'
  | 'attachment'
  | 'unknown_field';

export type ContextName = HostContextName | AttachedContextName;

const HOST_CONTEXT_NAME_SET = new Set<ContextName>(HOST_CONTEXT_NAMES);

export const isHostContext = (name: ContextName): boolean => HOST_CONTEXT_NAME_SET.has(name);
