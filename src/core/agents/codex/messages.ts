/** What Codex sends to a hook, and what it takes for an answer. */
import { type Arguments, asArguments, stringOf } from '../../tools/tool.ts'
import type { HookedAgent, Moment } from '../hooked.ts'
import { commonReply } from '../reply.ts'

function momentOf(payload: Arguments): Moment | undefined {
  const [id = '', tool = ''] = [payload.tool_use_id, payload.tool_name].map(stringOf)
  const input = asArguments(payload.tool_input)
  switch (payload.hook_event_name) {
    case 'SessionStart':
    case 'SubagentStart':
      return { moment: 'start', context: payload.source === 'resume' ? 'resumed' : 'fresh' }
    case 'UserPromptSubmit':
      return { moment: 'prompt', text: stringOf(payload.prompt) ?? '', turn: stringOf(payload.turn_id) }
    case 'PreToolUse':
      return {
        moment: 'before',
        id,
        tool: tool.toLowerCase(),
        args: tool === 'apply_patch' ? { input: input.command } : input,
        cwd: stringOf(payload.cwd),
        reply: id,
        runsAlone: tool === 'apply_patch',
        mayOutlive: tool === 'Bash',
        mayHideReason: true,
        replaces: stringOf(payload.parent_tool_use_id),
      }
    case 'PostToolUse':
      return { moment: 'after', id, outcome: 'ended', output: stringOf(payload.tool_response) }
    case 'Stop':
    case 'SubagentStop':
      return { moment: 'stop', lastReply: stringOf(payload.last_assistant_message) ?? '' }
    default:
      return undefined
  }
}

export const codex: HookedAgent = {
  name: 'codex',
  title: 'Codex',
  canAsk: false,
  maxContext: Infinity,
  startHooks: 1,
  ownRuleFolders: [],

  read(payload) {
    const [session, cwd, agentId] = [payload.session_id, payload.cwd, payload.agent_id].map(stringOf)
    const moment = momentOf(payload)
    if (!moment || !session || !cwd) return undefined
    return {
      ...moment,
      session,
      startFolder: cwd,
      subagent: agentId ? { id: agentId, preset: stringOf(payload.agent_type) } : undefined,
      isUnique: 'tool_use_id' in payload || payload.source === 'startup',
      takesContext: moment.moment === 'stop' ? 'no' : 'yes',
    }
  },

  write: commonReply,
}
