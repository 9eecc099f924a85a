// A thread that talks to the command line's process, since the test's own thread is blocked until the answer comes.
import { fork } from 'node:child_process'
import { text } from 'node:stream/consumers'
import { workerData } from 'node:worker_threads'

const { port, answered } = workerData
let server

function answer(message) {
  port.postMessage(message)
  Atomics.store(answered, 0, 1)
  Atomics.notify(answered, 0)
}

function start() {
  const started = fork(new URL('server.js', import.meta.url), {
    env: {},
    execArgv: [],
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  })
  const failure = text(started.stderr).then((stderr) => ({
    error: `The command line's process ended:\n${stderr}`,
  }))
  return { started, failure }
}

port.on('message', async (request) => {
  const { started, failure } = (server ??= start())
  // If the process has ended, `failure` says why.
  started.send(request, () => {})
  const result = new Promise((resolve) => started.once('message', resolve))
  const message = await Promise.race([result, failure])
  if (message.error) server = undefined
  answer(message)
})
