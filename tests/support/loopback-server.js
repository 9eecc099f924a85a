import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'

/** A server that answers every request with `answer` as JSON, and keeps the bodies that it gets. */
export async function loopbackServer(answer, onTestFinished) {
  const bodies = []
  const server = createServer(async (request, response) => {
    bodies.push(await text(request))
    response.end(JSON.stringify(answer))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close().closeAllConnections())
  return { url: `http://127.0.0.1:${server.address().port}`, bodies }
}
