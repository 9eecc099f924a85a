/** What Gemini CLI sends to a hook, and what it takes for an answer. */
import { digestOf } from '../../digest.ts'
import { type Arguments, asArguments, stringOf } from '../../tools/tool.ts'
import type { HookedAgent, Moment } from '../hooked.ts'
import { commonReply } from '../reply.ts'

const TOOLS = new Map([
  ['write_file', 'write'],
  ['replace', 'edit'],
  ['read_file', 'read'],
  ['run_shell_command', 'bash'],
  ['invoke_agent', 'subagent'],
])

function momentOf(payload: Arguments): Moment | undefined {
  const [tool = '', input] = [stringOf(payload.tool_name), asArguments(payload.tool_input)]
  // Gemini gives a call no id.
  const id = digestOf(JSON.stringify([tool, input]))
  switch (payload.hook_event_name) {
    case 'SessionStart':
      return { moment: 'start', context: payload.source === 'resume' ? 'resumed' : 'fresh' }
    case 'BeforeAgent':
      return { moment: 'prompt', text: stringOf(payload.prompt) ?? '' }
    case 'BeforeModel':
      return { moment: 'reply' }
    case 'BeforeTool':
      return {
        moment: 'before',
        id,
        tool: TOOLS.get(tool) ?? tool,
        args: { ...input, workdir: input.dir_path },
        cwd: stringOf(payload.cwd),
      }
    case 'AfterTool': {
      const output = stringOf(asArguments(payload.tool_response).llmContent) ?? ''
      return { moment: 'after', id, outcome: /^Exit Code: [1-9]/m.test(output) ? 'failed' : 'passed', output }
    }
    case 'AfterAgent':
      return { moment: 'stop', lastReply: stringOf(payload.prompt_response) ?? '' }
    default:
      return undefined
  }
}

export const gemini: HookedAgent = {
  name: 'gemini',
  title: 'Gemini CLI',
  canAsk: false,
  maxContext: Infinity,
  startHooks: 1,
  ownRuleFolders: [],

  read(payload) {
    const [session, cwd, moment] = [stringOf(payload.session_id), stringOf(payload.cwd), momentOf(payload)]
    if (!moment || !session || !cwd) return undefined
    // Context from a start is joined to the prompt in such a way that a resume loses both.
    const takesContext = moment.moment === 'prompt' || moment.moment === 'after' ? 'yes' : 'no'
    return { ...moment, session, startFolder: cwd, isUnique: 'timestamp' in payload, takesContext }
  },

  write: commonReply,
}
