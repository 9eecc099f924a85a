import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'

const textOf = ({ content }) =>
  typeof content === 'string' ? content : (content ?? []).map((part) => part.text ?? '').join('')

function describe(headers, body) {
  const messages = body.messages.map((message) => ({ ...message, text: textOf(message) }))
  const system = messages.find(({ role }) => role === 'system')?.text ?? ''
  const sideKind = system.includes('stream rule') ? 'draft' : 'title'
  return {
    kind: headers['x-deepseek-harness-compact'] ? 'compaction' : body.tools ? 'agent' : sideKind,
    body,
    messages: messages.filter(({ role }) => role !== 'system'),
    system,
    text: messages.map(({ text }) => text).join('\n'),
    tools: (body.tools ?? []).map((tool) => tool.function.name),
  }
}

function* pieces(text, size) {
  for (let at = 0; at < text.length; at += size) yield text.slice(at, at + size)
}

function* deltas({ thinking = '', text = '', calls = [], pieceSize = 4 }, requestNumber) {
  for (const piece of pieces(thinking, pieceSize)) yield { reasoning_content: piece }
  for (const piece of pieces(text, pieceSize)) yield { content: piece }
  for (const [index, { name, args, id = `call-${requestNumber}-${index}` }] of calls.entries()) {
    yield { tool_calls: [{ index, id, type: 'function', function: { name, arguments: '' } }] }
    for (const piece of pieces(typeof args === 'string' ? args : JSON.stringify(args), pieceSize)) {
      yield { tool_calls: [{ index, function: { arguments: piece } }] }
    }
  }
}

async function answer(reply, request, response, requestNumber) {
  if (reply.status) {
    response.writeHead(reply.status, { 'content-type': 'application/json' })
    return response.end(JSON.stringify({ error: { message: reply.error } }))
  }
  response.writeHead(200, { 'content-type': 'text/event-stream' })
  const send = (choice) =>
    response.write(`data: ${JSON.stringify({ choices: [{ index: 0, ...choice }] })}\n\n`)
  for (const delta of deltas(reply, requestNumber)) {
    if (response.destroyed) return
    send({ delta })
    if (reply.delayMs) await sleep(reply.delayMs)
  }
  if (reply.hold) await Promise.race([request.closed, reply.hold === true ? request.closed : reply.hold])
  if (response.destroyed) return
  send({ delta: {}, finish_reason: reply.calls?.length ? 'tool_calls' : 'stop' })
  response.end('data: [DONE]\n\n')
}

/**
 * A stand-in for DeepSeek's API on loopback.
 *
 * A reply is a string, or `{ thinking, text, calls: [{ name, args }], pieceSize, delayMs, hold }`, or
 * `{ status, error }`, or a function from the request to one of those. `args` may be raw JSON text.
 * `hold` keeps the reply unfinished until the host hangs up or, if it is a promise, until that settles.
 */
export async function startModel() {
  const queues = { agent: [], draft: [] }
  const model = {
    /** The agent loop's requests. */
    requests: [],
    /** Requests for titles, compaction and drafts. */
    sideRequests: [],
    /** Queues replies for the agent loop's next requests. */
    script: (...replies) => void queues.agent.push(...replies),
    /** Queues replies for `/omfg`. */
    scriptDrafts: (...replies) => void queues.draft.push(...replies),
    /** The reply for each kind of request when none is queued. */
    fallback: { agent: 'Done.', title: 'A title', compaction: 'A summary.', draft: 'I cannot.' },
  }

  const server = createServer(async (incoming, response) => {
    const request = describe(incoming.headers, await json(incoming))
    /** Resolves to whether the host hung up before the reply's end. */
    request.closed = once(response, 'close').then(() => !response.writableEnded)
    const count = (request.kind === 'agent' ? model.requests : model.sideRequests).push(request)
    const planned = queues[request.kind]?.shift() ?? model.fallback[request.kind]
    const reply = typeof planned === 'function' ? await planned(request) : planned
    await answer(typeof reply === 'string' ? { text: reply } : reply, request, response, count)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')

  return Object.assign(model, {
    url: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.closeAllConnections()
      server.close()
    },
  })
}

/** A reply that makes one tool call. */
export const call = (name, args) => ({ calls: [{ name, args }] })
