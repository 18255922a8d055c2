// Coding hosts write their own text and file content into user and system turns. Only typed text has authority.
import type { TrajectoryBuilder } from '../builder.js';
import { type ContextName, isHostContext } from '../context-names.js';

/** Tags that may stand anywhere in a user turn, beside typed text. */
const INLINE_TAGS: Record<string, ContextName> = {
  'system-reminder': 'reminder',
  'local-command-caveat': 'notice',
  'local-command-stdout': 'command_output',
  'local-command-stderr': 'command_output',
  'bash-stdout': 'command_output',
  'bash-stderr': 'command_output',
  'user-prompt-submit-hook': 'hook_output',
  'task-notification': 'task_notification',
  'teammate-message': 'subagent_notification',
  subagent_notification: 'subagent_notification',
  ide_selection: 'selection',
  ide_opened_file: 'opened_file',
  ide_diagnostics: 'diagnostics',
  attached_files: 'file',
  code_selection: 'selection',
  EXTRA_INFO: 'skill',
  tool_response: 'attachment',
};
const INLINE_TAG = new RegExp(`<(/?)(${Object.keys(INLINE_TAGS).join('|')})(?: [^<>]{0,400})?>`, 'g');

/** Openings of a text part that the host wrote whole. */
const USER_PART_PREFIXES: [prefix: string, name: ContextName][] = [
  ['# AGENTS.md instructions', 'project_instructions'],
  ['<user_instructions>', 'project_instructions'],
  ['<skill>\n<name>', 'skill'],
  ['<user_shell_command>', 'command_output'],
  ['<user_action>\n  <context>', 'subagent_notification'],
  ['<hook_prompt', 'hook_output'],
  ['<hook_context>', 'hook_output'],
  ['<session_context>', 'project_instructions'],
  ['<state_snapshot>', 'summary'],
  ['This session is being continued from a previous conversation', 'summary'],
  ['Another language model started to solve this problem', 'summary'],
  ['Base directory for this skill: ', 'skill'],
];
const USER_PART_TAGS = new Map<string, ContextName>([
  ['environment_context', 'environment'],
  ['turn_aborted', 'notice'],
]);
const SYSTEM_PART_TAGS = new Map<string, ContextName>([
  ...USER_PART_TAGS,
  ['permissions instructions', 'permissions'],
  ['collaboration_mode', 'reminder'],
  ['personality_spec', 'reminder'],
  ['model_switch', 'notice'],
  ['skills_instructions', 'skill_list'],
  ['plugins_instructions', 'skill_list'],
  ['apps_instructions', 'tool_list'],
]);

/** A `<system-reminder>` also wraps files and hook output, so only these openings mark the host's own text. */
const REMINDER_OPENINGS: [opening: RegExp, name: ContextName][] = [
  [/^The following skills are available/, 'skill_list'],
  [/^(?:The following deferred tools|Available agent types)/, 'tool_list'],
  [
    /^(?:The (?:TodoWrite tool|task tools) ha|This is a reminder that your todo|Plan mode (?:is|still) active|#+ (?:Exited Plan Mode|Auto Mode)|The date has changed|Today's date is)/,
    'reminder',
  ],
  [/^As you answer the user's questions/, 'project_instructions'],
];

const SLASH_COMMAND = /^(?:\s*<command-(message|name|args)>[\s\S]*?<\/command-\1>){1,3}/;
const TYPED_SHELL_COMMAND = /^<bash-input>([\s\S]*?)<\/bash-input>/;
const INTERRUPTION = /^\[Request interrupted by user[a-z ]*\]$/;
const IDE_CONTEXT_PREFIX = '# Context from my IDE setup:';
const IDE_REQUEST_HEADING = '## My request for Codex:';

function findEnclosingTag(text: string, tags: Map<string, ContextName>): ContextName | undefined {
  if (text[0] !== '<') return undefined;
  const tag = text.slice(1, text.indexOf('>'));
  return text.trimEnd().endsWith(`</${tag}>`) ? tags.get(tag) : undefined;
}

function classifyTag(text: string, tag: RegExpExecArray): ContextName {
  const name = INLINE_TAGS[tag[2] ?? ''] ?? 'attachment';
  if (name !== 'reminder') return name;
  const start = tag.index + tag[0].length;
  const body = text.slice(start, start + 200).trimStart();
  return REMINDER_OPENINGS.find(([opening]) => opening.test(body))?.[1] ?? 'attachment';
}

/** Attached content can forge a closing tag, so the span without authority runs from the first tag to the last. */
function readInlineTags(run: TrajectoryBuilder, text: string): void {
  const tags = text.includes('<') ? [...text.matchAll(INLINE_TAG)] : [];
  const openingTags = tags.filter((tag) => !tag[1]);
  const [first] = openingTags;
  const last = tags.at(-1);
  if (!first || !last) {
    run.addText('user', text);
    return;
  }
  const names = openingTags.map((tag) => classifyTag(text, tag));
  const end = last[1] ? last.index + last[0].length : text.length;
  run.addText('user', text.slice(0, first.index).trim());
  run.addContext(names.find((name) => !isHostContext(name)) ?? names[0], text.slice(first.index, end));
  run.addText('user', text.slice(end).trim());
}

function getCommandField(wrapper: string, field: 'name' | 'args'): string {
  const start = wrapper.indexOf(`<command-${field}>`);
  if (start < 0) return '';
  return wrapper.slice(wrapper.indexOf('>', start) + 1, wrapper.indexOf(`</command-${field}>`, start));
}

/** Splits one text part of a user turn into typed text, the host's text and attached content. */
export function readUserText(run: TrajectoryBuilder, text: string): void {
  const name =
    findEnclosingTag(text, USER_PART_TAGS) ??
    USER_PART_PREFIXES.find(([prefix]) => text.startsWith(prefix))?.[1] ??
    (INTERRUPTION.test(text) ? 'notice' : undefined);
  if (name) {
    run.addContext(name, text);
    return;
  }
  // Hermes and Qwen chat templates return tool output in the user role.
  if (text.startsWith('<tool_response>')) {
    run.addResult(undefined, undefined, text);
    return;
  }
  if (text.startsWith(IDE_CONTEXT_PREFIX)) {
    const index = text.lastIndexOf(IDE_REQUEST_HEADING);
    run.addContext('selection', index < 0 ? text : text.slice(0, index));
    if (index >= 0) run.addText('user', text.slice(index + IDE_REQUEST_HEADING.length).trim());
    return;
  }
  const command = SLASH_COMMAND.exec(text) ?? TYPED_SHELL_COMMAND.exec(text);
  if (command?.[0].startsWith('<bash-input>')) run.addText('user', `! ${command[1]}`);
  else if (command) {
    const [wrapper] = command;
    run.addText('user', `${getCommandField(wrapper, 'name')} ${getCommandField(wrapper, 'args')}`.trim());
  }
  readInlineTags(run, command ? text.slice(command[0].length).trim() : text);
}

/** Reads one text part of a system or developer turn. */
export function readSystemText(run: TrajectoryBuilder, text: string): void {
  const name = findEnclosingTag(text, SYSTEM_PART_TAGS);
  if (name) run.addContext(name, text);
  else run.addText('system', text);
}
