/** What Claude Code sends to a hook, and what it takes for an answer. */
import { labelOf, listOf } from '../../history/recorded.ts'
import { type Arguments, asArguments, stringOf } from '../../tools/tool.ts'
import {
  type HookedAgent,
  type HookEvent,
  type Lookups,
  MAX_OUTPUT_BYTES,
  type HookMoment,
  type Stop,
} from '../hooked.ts'
import { requiredCall, requiredText } from '../payload.ts'
import { commonReply } from '../reply.ts'
import { callOf, jobEndIn } from './tools.ts'

/** Cursor, Copilot and dsh run the hooks in Claude Code's settings too. Their payloads lack a transcript, or have more. */
const isFromClaude = (payload: Arguments): boolean =>
  Boolean(stringOf(payload.transcript_path)) &&
  !['cursor_version', 'timestamp', 'turn_id'].some((key) => key in payload)

function outputOf({ stdout, stderr, persistedOutputPath }: Arguments, { tailOf }: Lookups): string {
  const file = stringOf(persistedOutputPath)
  return (
    (file && tailOf(file, MAX_OUTPUT_BYTES)) ??
    [stdout, stderr].flatMap((text) => stringOf(text) ?? []).join('\n')
  )
}

function endOf(id: string, tool: string, result: Arguments, lookups: Lookups): HookMoment {
  const job = stringOf(tool === 'Monitor' ? result.taskId : result.backgroundTaskId)
  if (job)
    return { moment: 'after', id, outcome: 'running', job, outputFile: stringOf(result.backgroundOutputPath) }
  if (tool === 'TaskStop')
    return {
      moment: 'after',
      id,
      outcome: 'passed',
      endedJobs: [{ job: labelOf(result.task_id), outcome: 'failed' }],
    }
  // Some exit codes, such as grep's for no match, count as success but are explained.
  const outcome =
    result.interrupted === true ? 'ended' : result.returnCodeInterpretation ? 'failed' : 'passed'
  return { moment: 'after', id, outcome, output: outputOf(result, lookups) }
}

function promptOf(text: string, turn: string | undefined, { tailOf }: Lookups): HookMoment {
  const end = jobEndIn(text)
  if (!end) return { moment: 'prompt', text, turn }
  const output = end.outputFile && tailOf(end.outputFile, MAX_OUTPUT_BYTES)
  return { moment: 'job-end', job: end.job, outcome: end.hasPassed ? 'passed' : 'failed', output, turn }
}

function stopOf(
  { last_assistant_message: said, background_tasks: tasks }: Arguments,
  { tailOf }: Lookups,
): Stop {
  const running = listOf(tasks).filter(({ status }) => status === 'running')
  const background = {
    jobs: running.map(({ id }) => labelOf(id)),
    hasSubagent: running.some(({ type }) => type === 'subagent'),
    readOutput: (file: string) => tailOf(file, MAX_OUTPUT_BYTES),
  }
  return {
    moment: 'stop',
    lastReply: stringOf(said) ?? '',
    background: tasks === undefined ? undefined : background,
  }
}

function momentOf(payload: Arguments, lookups: Lookups): HookMoment | undefined {
  const [id = '', tool = '', turn] = [payload.tool_use_id, payload.tool_name, payload.prompt_id].map(stringOf)
  switch (requiredText(payload, 'hook_event_name')) {
    case 'SessionStart':
      return {
        moment: 'start',
        context: /^(?:resume|fork)$/.test(stringOf(payload.source) ?? '') ? 'resumed' : 'fresh',
      }
    case 'SubagentStart':
      return { moment: 'start', context: 'fresh' }
    case 'UserPromptSubmit':
      return promptOf(stringOf(payload.prompt) ?? '', turn, lookups)
    case 'PreToolUse': {
      // A version that is too old to name the prompt may send no `PostToolBatch`, so each call is its own reply.
      const reply = turn === undefined ? id : undefined
      return {
        moment: 'before',
        id,
        ...callOf(...requiredCall(payload)),
        cwd: stringOf(payload.cwd),
        reply,
      }
    }
    case 'PostToolUse':
      return endOf(id, tool, asArguments(payload.tool_response), lookups)
    case 'PostToolUseFailure': {
      const output = stringOf(payload.error) ?? ''
      return { moment: 'after', id, outcome: /^Exit code \d/.test(output) ? 'failed' : 'refused', output }
    }
    case 'PostToolBatch':
      return { moment: 'reply' }
    case 'Stop':
    case 'SubagentStop':
      // A compaction ends as a subagent with no type.
      return payload.agent_type === '' ? undefined : stopOf(payload, lookups)
    default:
      return undefined
  }
}

const TAKES_CONTEXT: Record<HookMoment['moment'], HookEvent['takesContext']> = {
  start: 'yes',
  before: 'yes',
  after: 'yes',
  prompt: 'last',
  'job-end': 'last',
  reply: 'last',
  stop: 'no',
}

export const claude: HookedAgent = {
  name: 'claude',
  title: 'Claude Code',
  canAsk: true,
  maxContext: 10_000,
  startHooks: 8,
  ownRuleFolders: ['.claude/rules', '~/.claude/rules'],

  read(payload, lookups) {
    const moment = isFromClaude(payload) ? momentOf(payload, lookups) : undefined
    if (!moment) return undefined
    const [session, cwd] = [requiredText(payload, 'session_id'), requiredText(payload, 'cwd')]
    const agentId = stringOf(payload.agent_id)
    return {
      ...moment,
      session,
      // The event's own folder follows the shell's `cd`.
      startFolder: lookups.env.CLAUDE_PROJECT_DIR || cwd,
      subagent: agentId ? { id: agentId, preset: stringOf(payload.agent_type) } : undefined,
      isUnique: 'tool_use_id' in payload || 'tool_calls' in payload || payload.source === 'startup',
      takesContext: TAKES_CONTEXT[moment.moment],
    }
  },

  write({ decision, endsTurn, ...rest }, payload) {
    if (!decision || decision.verdict === 'send-back') return commonReply({ ...rest, decision }, payload)
    const permission = { permissionDecision: decision.verdict, permissionDecisionReason: decision.reason }
    return {
      ...commonReply(rest, payload, permission),
      ...(endsTurn && { continue: false, stopReason: endsTurn }),
    }
  },
}
