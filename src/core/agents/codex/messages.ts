/** What Codex sends to a hook, and what it takes for an answer. */
import { type Arguments, stringOf } from '../../tools/tool.ts'
import type { CallStart, HookedAgent, HookEvent, HookMoment } from '../hooked.ts'
import { requiredCall, requiredText } from '../payload.ts'
import { commonReply } from '../reply.ts'
import { callOf, isInScript } from './tools.ts'
import { Transcript } from './transcript.ts'

/** Codex cuts the middle out of a long denial, as out of any tool's result, but leaves our context whole. */
const MAX_REASON = 8000

function startOf(id: string, payload: Arguments, transcript: Transcript): CallStart {
  const [name, input] = requiredCall(payload)
  const [cwd = '', parent] = [payload.cwd, payload.parent_tool_use_id].map(stringOf)
  // With no transcript each call counts as a reply, or else a rule that lets a retry through would deny for ever.
  const reply = transcript.latestReply() ?? parent ?? id
  const isScripted = isInScript(parent ?? id)
  return {
    moment: 'before',
    id,
    ...callOf(name, input, cwd),
    cwd,
    reply,
    program: isScripted ? `script ${reply}` : undefined,
    mayHideReason: isScripted,
    // A patch that comes in a shell call runs beside other shell calls.
    runsAlone: name === 'apply_patch' && !parent,
    mayOutlive: name === 'Bash',
    replaces: parent,
  }
}

function momentOf(payload: Arguments, transcript: Transcript): HookMoment | undefined {
  const id = stringOf(payload.tool_use_id) ?? ''
  switch (requiredText(payload, 'hook_event_name')) {
    case 'SessionStart':
    case 'SubagentStart':
      return {
        moment: 'start',
        context: /^(?:resume|fork)$/.test(stringOf(payload.source) ?? '') ? 'resumed' : 'fresh',
      }
    case 'PostCompact':
      // Only the main agent gets a `SessionStart` after a compaction.
      return payload.agent_id ? { moment: 'start', context: 'fresh' } : undefined
    case 'UserPromptSubmit':
      return { moment: 'prompt', text: stringOf(payload.prompt) ?? '', turn: stringOf(payload.turn_id) }
    case 'PreToolUse':
      return startOf(id, payload, transcript)
    case 'PostToolUse': {
      if (payload.tool_name !== 'Bash') return { moment: 'after', id, outcome: 'passed' }
      // The payload has no exit code, and only what the model has not read yet of the output.
      const { outcome = 'ended', output = stringOf(payload.tool_response) } = transcript.commandEnd(id) ?? {}
      return { moment: 'after', id, outcome, output }
    }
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
  cannotEndTurn: true,
  maxContext: Infinity,
  startHooks: 1,
  ownRuleFolders: [],

  read(payload, lookups) {
    const path = 'agent_transcript_path' in payload ? payload.agent_transcript_path : payload.transcript_path
    const transcript = new Transcript(stringOf(path), lookups)
    const moment = momentOf(payload, transcript)
    if (!moment) return undefined
    const [session, cwd] = [requiredText(payload, 'session_id'), requiredText(payload, 'cwd')]
    const agentId = stringOf(payload.agent_id)
    const { hook_event_name: name } = payload
    const recordedEnd: HookEvent['recordedEnd'] = (id, reply) =>
      transcript.commandEnd(id) ?? (reply === undefined ? undefined : transcript.stateOf(id, reply))
    return {
      ...moment,
      session,
      // A shell call's folder is its own `workdir`, but the hook itself runs in the folder where Codex started.
      startFolder: stringOf(payload.workspace_cwd) ?? (payload.tool_name === 'Bash' ? '.' : cwd),
      subagent: agentId ? { id: agentId, preset: stringOf(payload.agent_type) } : undefined,
      isUnique: 'tool_use_id' in payload || payload.source === 'startup',
      takesContext: moment.moment === 'stop' || name === 'PostCompact' ? 'no' : 'yes',
      inherits: (text) => name === 'SubagentStart' && transcript.holds(text),
      // Another call's end does not show that the model has gone on.
      recordedEnd: moment.moment === 'after' ? undefined : recordedEnd,
    }
  },

  write({ decision, context, forUser }, payload) {
    if (!decision || decision.verdict === 'send-back')
      return commonReply({ decision, context, forUser }, payload)
    const { reason } = decision
    const isLong = reason.length > MAX_REASON
    return commonReply(
      { context: isLong ? [reason, context ?? []].flat().join('\n\n') : context, forUser },
      payload,
      {
        permissionDecision: 'deny',
        permissionDecisionReason: isLong ? 'Denied by a rule. The message beside this one says why.' : reason,
      },
    )
  },
}
