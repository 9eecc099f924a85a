// The scripted model that Claude Code, Codex and Gemini CLI talk to, on loopback.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { replyTo, say, SUMMARY } from './replies.js'

const stringsIn = (value) =>
  typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(stringsIn)

function send(response, answer) {
  const streamed = Array.isArray(answer)
  response.writeHead(200, { 'content-type': streamed ? 'text/event-stream' : 'application/json' })
  if (!streamed) return response.end(JSON.stringify(answer))
  for (const event of answer)
    response.write(`${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`)
  response.end()
}

/**
 * Plays one turn's script in the protocol of `driver`, which sorts each request into a lane: `main`, `sub`,
 * `compaction` or `side`. The server is also the agent's proxy, so that a try to reach any other address is refused,
 * and is among the `faults`.
 */
export async function startModel(driver, script, project) {
  const scripts = { main: [...script], sub: [] }
  const requests = { main: [], sub: [], compaction: [], side: [] }
  const faults = []
  let mustWait = false

  async function nextReply(request) {
    const { lane } = request
    if (lane === 'main' && mustWait) {
      mustWait = false
      // Only some agents need this step, so the script and the list of requests both leave it out.
      const waiting = driver.waitForSubagent?.(request)
      if (waiting) return waiting
    }
    requests[lane].push(request)
    const reply = await replyTo(request, lane === 'compaction' ? say(SUMMARY) : scripts[lane]?.shift())
    if (reply.subScript) {
      scripts.sub.push(...reply.subScript)
      mustWait = true
    }
    return reply
  }

  async function handle(incoming, response) {
    const { url, method, headers } = incoming
    if (!url.startsWith('/')) throw new Error(`The agent tried to reach ${url}`)
    if (method !== 'POST' || !driver.route.test(url)) return response.writeHead(404).end('{}')
    const body = await json(incoming)
    const request = { url, headers, body, text: stringsIn(driver.conversation(body)).join('\n') }
    request.lane = driver.laneOf(request)
    send(response, driver.answer({ tokens: 10, ...(await nextReply(request)) }, request, project))
  }

  const server = createServer((incoming, response) =>
    handle(incoming, response).catch((error) => {
      if (error.code !== 'ECONNRESET') faults.push(error)
      // An agent would try again after a server error.
      response.writeHead(400).end('{}')
    }),
  ).on('connect', ({ url }, socket) => {
    faults.push(new Error(`The agent tried to reach ${url}`))
    socket.destroy()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    requests,
    faults,
    close: () => server.close().closeAllConnections(),
  }
}
