/** What Gemini CLI sends to a hook, and what it takes for an answer. */
import { resolve } from 'node:path'
import { isBlock } from '../../../read-block.ts'
import { digestOf } from '../../digest.ts'
import { labelOf, listOf, textIn } from '../../history/recorded.ts'
import { type Arguments, asArguments, parseArguments, stringOf } from '../../tools/tool.ts'
import type { HookedAgent, HookEvent, Lookups, HookMoment } from '../hooked.ts'
import { requiredCall, requiredText } from '../payload.ts'
import { commonReply } from '../reply.ts'
import { callOf, resultOf } from './tools.ts'

/** Far more than one reply of a model. */
const MAX_MESSAGE_BYTES = 1024 * 1024
const ESCAPES = 'Below, &lt; and &gt; stand for angle brackets, as Gemini CLI escapes those here.'
const TOO_OLD =
  'dsh-agents-rules: This Gemini CLI is too old to be given the rules that always apply. Update it.'

/** The last message of the main conversation. Gemini CLI stores a reply and its calls before it runs any of them. */
function lastMessage({ transcript_path }: Arguments, { tailOf }: Lookups): Arguments | undefined {
  const lines = tailOf(stringOf(transcript_path) ?? '', MAX_MESSAGE_BYTES)?.split('\n') ?? []
  for (const line of lines.reverse()) {
    const record = asArguments(parseArguments(line))
    if (record.type === 'user' || record.type === 'gemini') return record
  }
  return undefined
}

/** A hook is told no call's id. Some arguments change on the way, as when the user amends an edit, but not these. */
function idOf(name: unknown, input: unknown): string {
  const { file_path, command, pattern, dir_path } = asArguments(input)
  return digestOf(JSON.stringify([name, file_path ?? command ?? pattern ?? input, dir_path]))
}

const messagesIn = ({ llm_request }: Arguments): Arguments[] => listOf(asArguments(llm_request).messages)

/** The first prompt, or the summary that has taken its place. What Gemini CLI puts before that changes on a resume. */
function openingOf(payload: Arguments): string {
  const [first, second] = messagesIn(payload).map(({ content }) => textIn(content))
  return digestOf(first?.replace(/^<session_context>[^]*?<\/session_context>/, '') || (second ?? ''))
}

interface Actor {
  subagent?: HookEvent['subagent']
  /** Several subagents are at work, and their calls cannot be told apart. */
  isCrowd?: boolean
}

/** While the main agent waits for a subagent, each request is a subagent's, and so is each call but its own. */
function actorOf(payload: Arguments, lookups: Lookups): Actor {
  if (!/^(?:BeforeModel|BeforeTool|AfterTool)$/.test(labelOf(payload.hook_event_name))) return {}
  const first = textIn(messagesIn(payload)[0]?.content)
  if (first.startsWith('<session_context>')) return {}
  const waiting = listOf(lastMessage(payload, lookups)?.toolCalls).filter(
    ({ status }) => status === 'scheduled',
  )
  const tasks = waiting.filter(({ name }) => name === 'invoke_agent')
  const id = idOf(payload.tool_name, payload.tool_input)
  if (tasks.length === 0 || waiting.some(({ name, args }) => idOf(name, args) === id)) return {}
  const all = tasks.map(({ args }) => asArguments(args))
  const quoted = all.filter(({ prompt }) => first.includes(textIn(prompt)))
  const [preset, ...others] = new Set(
    (quoted.length > 0 ? quoted : all).map((task) => stringOf(task.agent_name)),
  )
  return {
    subagent: { id: labelOf(tasks[0]?.id), preset: others.length === 0 ? preset : undefined },
    isCrowd: tasks.length > 1,
  }
}

function stopOf(payload: Arguments, lookups: Lookups): HookMoment | undefined {
  const last = lastMessage(payload, lookups)
  // `prompt_response` has the whole turn's text, of which only the last line is sure to be the last reply's.
  if (!last) return { moment: 'stop', lastReply: textIn(payload.prompt_response).split('\n').at(-1) ?? '' }
  // The hook also runs when a request has failed or was cancelled, and then the model did not choose to stop.
  return last.type === 'gemini' && !last.toolCalls
    ? { moment: 'stop', lastReply: textIn(last.content) }
    : undefined
}

function momentOf(
  payload: Arguments,
  { subagent, isCrowd }: Actor,
  lookups: Lookups,
): HookMoment | undefined {
  const [name, input, cwd] = [
    labelOf(payload.tool_name),
    asArguments(payload.tool_input),
    labelOf(payload.cwd),
  ]
  const id = idOf(name, input)
  switch (requiredText(payload, 'hook_event_name')) {
    case 'SessionStart':
      return { moment: 'start', context: payload.source === 'resume' ? 'resumed' : 'fresh' }
    case 'BeforeAgent':
      return { moment: 'prompt', text: textIn(payload.prompt) }
    case 'BeforeModel':
      // Where hooks run one after another, a second hook of ours is shown the first one's work.
      if (isBlock(textIn(messagesIn(payload)[0]?.content))) return undefined
      return { moment: 'reply', opening: isCrowd ? undefined : openingOf(payload), endsSubagents: !subagent }
    case 'BeforeTool': {
      const { server_name, tool_name } = asArguments(payload.mcp_context)
      const exists = (path: string) => lookups.tailOf(resolve(cwd, path), 0) !== undefined
      const call = callOf(...requiredCall(payload), {
        cwd,
        mcp: [server_name, tool_name].map(stringOf),
        exists,
      })
      // One subagent's request says nothing of whether another's call is over.
      const runsAlone = !isCrowd && (name === 'write_file' || name === 'replace')
      return { moment: 'before', id, ...call, cwd, runsAlone, mayOutlive: isCrowd }
    }
    case 'AfterTool': {
      const { llmContent, returnDisplay, error } = asArguments(payload.tool_response)
      if (!error) return { moment: 'after', id, ...resultOf(name, textIn(llmContent), returnDisplay) }
      // If the user widens the sandbox, the call runs again and ends a second time.
      const mayRunAgain = asArguments(error).type === 'sandbox_expansion_required'
      return mayRunAgain ? undefined : { moment: 'after', id, outcome: 'refused' }
    }
    case 'AfterAgent':
      return stopOf(payload, lookups)
    default:
      return undefined
  }
}

/**
 * Puts context at the head of one request, which is the only way to a subagent and the only one that is not escaped.
 * Gemini CLI leaves the messages that we do not give back as they are.
 */
function editedRequest(context: string, forUser: string | undefined, payload: Arguments): object {
  // The versions that store a session as one JSON file would drop all the other messages.
  if (labelOf(payload.transcript_path).endsWith('.json')) return { systemMessage: forUser ?? TOO_OLD }
  const [first] = messagesIn(payload)
  const messages = [{ role: first?.role ?? 'user', content: `${context}\n\n${textIn(first?.content)}` }]
  return commonReply({ forUser }, payload, { llm_request: { messages } })
}

export const gemini: HookedAgent = {
  name: 'gemini',
  title: 'Gemini CLI',
  canAsk: false,
  maxContext: Infinity,
  startHooks: 1,
  editsRequests: true,
  ownRuleFolders: [],

  read(payload, lookups) {
    const actor = actorOf(payload, lookups)
    const moment = momentOf(payload, actor, lookups)
    if (!moment) return undefined
    const [session, cwd] = [requiredText(payload, 'session_id'), requiredText(payload, 'cwd')]
    // Of a call that gave an error, the model gets only the error.
    const isKept = moment.moment === 'prompt' || (moment.moment === 'after' && moment.outcome !== 'refused')
    return {
      ...moment,
      session,
      startFolder: cwd,
      subagent: actor.subagent,
      isUnique: 'timestamp' in payload,
      takesContext: isKept ? 'yes' : 'no',
    }
  },

  write({ context, endsTurn, ...rest }, payload) {
    if (context && payload.hook_event_name === 'BeforeModel')
      return editedRequest(context, rest.forUser, payload)
    return {
      ...commonReply({ ...rest, context: context && `${ESCAPES}\n${context}` }, payload),
      ...(endsTurn && { continue: false, stopReason: endsTurn }),
    }
  },
}
