import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import * as chatCompletions from './protocols/chat-completions.js'
import * as anthropicMessages from './protocols/messages.js'

const PROTOCOLS = { completions: chatCompletions, messages: anthropicMessages }

/**
 * A request in one shape, whichever the protocol. `messages` has a `{ role, text }` for each user message, each
 * reply (with `thinking` and `calls`) and each tool result (with `callId`). Only `body` is as the host sent it.
 */
function describe(protocol, headers, body) {
  const { system, messages, tools } = protocol.read(body)
  const sideKind = system.includes('A user has complained')
    ? 'draft'
    : system.includes('yes-or-no questions')
      ? 'judge'
      : 'title'
  return {
    kind: headers['x-deepseek-harness-compact'] ? 'compaction' : body.tools ? 'agent' : sideKind,
    sessionId: headers['x-deepseek-harness-session-id'],
    body,
    messages,
    system,
    text: [system, ...messages.map(({ text }) => text)].join('\n'),
    tools,
  }
}

function* pieces(text, size) {
  for (let at = 0; at < text.length; at += size) yield text.slice(at, at + size)
}

function blocksOf({ thinking, text, calls = [], pieceSize = 4, whole }, requestNumber) {
  const prose = Object.entries({ thinking, text }).filter(([, content]) => content)
  return [
    ...prose.map(([type, content]) => ({ type, pieces: pieces(content, pieceSize) })),
    ...calls.map(({ name, args, id }, index) => {
      const source = typeof args === 'string' ? args : JSON.stringify(args)
      return {
        type: 'call',
        id: id ?? `call-${requestNumber}-${index}`,
        name,
        ...(whole ? { whole: source, pieces: [] } : { pieces: pieces(source, pieceSize) }),
      }
    }),
  ]
}

async function answer(protocol, reply, request, response, requestNumber) {
  if (reply.status) {
    response.writeHead(reply.status, { 'content-type': 'application/json' })
    return response.end(JSON.stringify({ error: { message: reply.error } }))
  }
  response.writeHead(200, { 'content-type': 'text/event-stream' })
  const blocks = blocksOf(reply, requestNumber)
  for (const frame of protocol.stream(blocks)) {
    if (response.destroyed) return
    response.write(frame)
    if (reply.delayMs) await sleep(reply.delayMs)
  }
  if (reply.hold) await Promise.race([request.closed, reply.hold === true ? request.closed : reply.hold])
  if (!response.destroyed) response.end(protocol.ending(blocks, reply.usage))
}

/**
 * A stand-in for DeepSeek's API on loopback. It answers in the protocol that it is asked in.
 *
 * A reply is a string, or `{ thinking, text, calls: [{ name, args }], pieceSize, whole, delayMs, hold, usage: [in, out] }`, or
 * `{ status, error }`, or a function from the request to one of those. `args` may be raw JSON text.
 * `whole` sends each call's arguments as it opens, with no deltas.
 * `hold` keeps the reply unfinished until the host hangs up or, if it is a promise, until that settles.
 */
export async function startModel() {
  const queues = { agent: [], draft: [], judge: [] }
  const subagents = []
  const model = {
    /** The agent loop's requests. */
    requests: [],
    /** Requests for titles, compaction, drafts and questions. */
    sideRequests: [],
    /** Queues replies for the agent loop's next requests. */
    script: (...replies) => void queues.agent.push(...replies),
    /**
     * Gives the subagent with this task a script of its own, since it may run alongside its parent.
     * @returns the list that its requests go into, instead of `requests`.
     */
    subagent(task, ...replies) {
      const requests = []
      subagents.push({ task, replies, requests })
      return requests
    },
    /** Queues replies for `/omfg`. */
    scriptDrafts: (...replies) => void queues.draft.push(...replies),
    /** Queues replies to rules' questions. */
    scriptAnswers: (...replies) => void queues.judge.push(...replies),
    /** The reply for each kind of request when none is queued. */
    fallback: {
      agent: 'Done.',
      title: 'A title',
      compaction: 'A summary.',
      draft: 'I cannot.',
      judge: '{"answers":[false]}',
    },
  }

  /** Where a request is recorded, and where its reply comes from. */
  function laneOf({ kind, messages }) {
    if (kind !== 'agent') return { requests: model.sideRequests, replies: queues[kind] }
    const isGiven = ({ task }) => messages.some(({ role, text }) => role === 'user' && text.startsWith(task))
    return subagents.find(isGiven) ?? { requests: model.requests, replies: queues.agent }
  }

  /** Answers one HTTP request. Setting it to another model's hands that model all that comes here. */
  model.handle = async (incoming, response) => {
    const protocol = PROTOCOLS[new URL(incoming.url, model.url).pathname.split('/').at(-1)]
    // The host's other services, such as search and accounts, are pointed here too.
    if (!protocol) return void response.writeHead(404).end()
    const request = describe(protocol, incoming.headers, await json(incoming))
    /** Resolves to whether the host hung up before the reply's end. */
    request.closed = once(response, 'close').then(() => !response.writableEnded)
    const { requests, replies } = laneOf(request)
    const count = requests.push(request)
    const planned = replies?.shift() ?? model.fallback[request.kind]
    const reply = typeof planned === 'function' ? await planned(request) : planned
    await answer(protocol, typeof reply === 'string' ? { text: reply } : reply, request, response, count)
  }
  const server = createServer((incoming, response) => model.handle(incoming, response))
  await once(server.listen(0, '127.0.0.1'), 'listening')

  return Object.assign(model, {
    url: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.closeAllConnections()
      server.close()
    },
  })
}

export { call } from '../support/script.js'
