/** What other agents and their users call dsh's tools. Our hooks rename each call, so these names match none. */
const OTHER_NAMES: Record<string, string> = {
  bash: 'exec shell sh zsh terminal run command powershell exec_command shell_command local_shell run_command run_shell_command run_terminal_cmd execute_command',
  write: 'write_file create_file write_to_file',
  edit: 'multiedit replace search_replace replace_in_file ast_edit',
  read: 'read_file view view_file',
  grep: 'grep_search ast_grep',
  glob: 'find ls list_directory',
  subagent: 'agent spawn_agent invoke_agent',
  skill: 'activate_skill',
  todo_write: 'todowrite write_todos update_plan',
  web_fetch: 'webfetch fetch',
  web_search: 'websearch google_web_search',
  ask_user_question: 'askuserquestion ask_user request_user_input',
  exit_plan_mode: 'exitplanmode',
}

/** `name` is in lower case. */
export const dshNameFor = (name: string): string | undefined =>
  Object.keys(OTHER_NAMES).find((tool) => OTHER_NAMES[tool]?.split(' ').includes(name))
