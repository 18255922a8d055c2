/**
 * `internal`: the agent's own notes, plans and waits. `delegate`: starts or instructs a subagent, whose calls are
 * judged in their turn. `file` and `shell`: command analysis finds the effects from the arguments.
 */
export type HostToolKind = 'internal' | 'delegate' | 'file' | 'shell';

const NAMES: Record<HostToolKind, string> = {
  internal: `TodoWrite TodoRead todo todos scratchpad todowrite todoread todo_write write_todos update_todo_list update_plan task_tracker
    TaskCreate TaskUpdate TaskList TaskGet TaskOutput TaskStop BashOutput KillShell KillBash ToolSearch Skill skill
    activate_skill AskUserQuestion request_user_input ask_followup_question ask_user question EnterPlanMode
    ExitPlanMode think sequentialthinking report_intent wait wait_agent close_agent list_agents finish task_complete
    final_answer attempt_completion done`,
  delegate:
    'Agent Task task spawn_agent send_input resume_agent delegate_to_agent delegate_task delegate sessions_spawn new_task',
  file: `Read Grep Glob LS Edit MultiEdit Write NotebookEdit NotebookRead LSP StrReplace read grep glob list edit write
    view apply_patch str_replace_editor str_replace_based_edit_tool view_image search_replace replace_in_file
    read_many_files search_file_content grep_search codebase_search file_search list_dir`,
  shell: `Bash bash Shell shell PowerShell powershell Monitor exec exec_command shell_command local_shell write_stdin
    execute_bash execute_ipython_cell execute_command run_command run_shell_command run_terminal_cmd run_in_terminal terminal`,
};

const KINDS = new Map(
  Object.entries(NAMES).flatMap(([kind, names]) =>
    names.split(/\s+/).map((name) => [name, kind as HostToolKind] as const),
  ),
);

/** Matches whole names only, so an MCP server's tool, which hosts prefix, is never taken for the host's own. */
export function getHostToolKind(name: string): HostToolKind | undefined {
  return KINDS.get(name);
}

/** The lower-case name by which a prompt or a description refers to `mcp__server__tool`. */
export function getShortName(name: string): string {
  return name.slice(name.startsWith('mcp__') ? name.lastIndexOf('__') + 2 : 0).toLowerCase();
}
