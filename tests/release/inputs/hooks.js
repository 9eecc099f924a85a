// What the other agents send to a hook. Each step is a list of `{ send, files }`: an event, and what the call then writes.
import { PROJECT } from '../observe-cli.js'

/** What differs between the agents, as far as these steps go. */
const DIALECTS = {
  claude: {
    events: ['UserPromptSubmit', 'PreToolUse', 'PostToolUse', 'Stop'],
    shell: 'Bash',
    marks: (id) => ({ transcript_path: `${PROJECT}/none.jsonl`, tool_use_id: id }),
    result: { stdout: '', stderr: '' },
  },
  codex: {
    events: ['UserPromptSubmit', 'PreToolUse', 'PostToolUse', 'Stop'],
    shell: 'Bash',
    marks: (id) => ({ turn_id: 'turn', tool_use_id: id }),
    result: '',
  },
  gemini: {
    events: ['BeforeAgent', 'BeforeTool', 'AfterTool', 'AfterAgent'],
    shell: 'run_shell_command',
    marks: () => ({}),
    result: { llmContent: 'Output: (empty)' },
  },
}

export const AGENTS = Object.keys(DIALECTS)

export function stepsOf(agent) {
  const { events, shell, marks, result } = DIALECTS[agent]
  const [prompt, before, after, stop] = events
  const event = (name, fields, id) => ({
    send: { session_id: 'stored', cwd: PROJECT, hook_event_name: name, ...marks(id), ...fields },
  })
  const call = (command) => ({ tool_name: shell, tool_input: { command } })
  return {
    start: (source) => [event('SessionStart', { source })],
    prompt: (text) => [event(prompt, { prompt: text })],
    /** A call that never runs. `id` tells it from an earlier one with the same command. */
    attempt: (command, id = command) => [event(before, call(command), id)],
    run: (command, files) => [
      { ...event(before, call(command), command), files },
      event(after, { ...call(command), tool_response: result }, command),
    ],
    stop: () => [event(stop, {})],
  }
}
