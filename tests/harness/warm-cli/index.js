// Loading the command line costs several times what most commands do, so the quick suite runs them in one process.
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads'

let relay

function startRelay() {
  const { port1: port, port2: theirs } = new MessageChannel()
  const answered = new Int32Array(new SharedArrayBuffer(4))
  const options = { workerData: { port: theirs, answered }, transferList: [theirs], execArgv: [] }
  new Worker(new URL('relay.js', import.meta.url), options).unref()
  return { port, answered }
}

/** Runs the built command line and waits for it, with the result that `spawnSync` gives. It has no stdin. */
export function runWarm(args, { cwd, env }) {
  const { port, answered } = (relay ??= startRelay())
  Atomics.store(answered, 0, 0)
  port.postMessage({ args, cwd, env })
  Atomics.wait(answered, 0, 0)
  const { error, ...result } = receiveMessageOnPort(port).message
  if (error) throw new Error(error)
  return result
}
