import { randomUUID } from 'node:crypto'
import { once } from 'node:events'

const SESSION_OPERATIONS = [
  'say',
  'cancel',
  'command',
  'cancelCommand',
  'log',
  'streamed',
  'messages',
  'append',
  'dispose',
]

/** The test's end of the channel to `driver-plugin.js` in a running host. */
export async function connectDriver({ child, output, exited }, defaultCwd) {
  const waiting = new Map()
  let sent = 0
  const answerTo = (number) => new Promise((resolve, reject) => waiting.set(number, { resolve, reject }))

  child.on('message', ({ number, value, error }) => {
    if (error) waiting.get(number).reject(new Error(error))
    else waiting.get(number).resolve(value)
    waiting.delete(number)
  })
  exited.then(({ code, stderr }) => {
    for (const { reject } of waiting.values()) reject(new Error(`dsh exited with ${code}:\n${stderr}`))
  })

  function ask(operation, ...args) {
    child.send({ number: ++sent, operation, args })
    return answerTo(sent)
  }

  const session = (id) => ({
    id,
    ...Object.fromEntries(SESSION_OPERATIONS.map((name) => [name, (...args) => ask(name, id, ...args)])),
    fork: async () => session(await ask('fork', id)),
  })

  await answerTo(0)
  return {
    output,
    create: async (options) => session(await ask('create', { cwd: defaultCwd, ...options })),
    resume: async (id) => session(await ask('resume', id)),
    forkAtTurnEnd: async (id, turn) => session(await ask('forkAtTurnEnd', id, turn)),
    forkStored: async (id) => session(await ask('forkStored', id)),
    evaluate: (action, ...args) => ask('evaluate', String(action), ...args),
    heapHolds: (text) => ask('heapHolds', [...Buffer.from(text)]),
    load: (config, plugins, variables) => ask('load', config, plugins, variables),
    /** Undoes `load`. Replies and stderr come by separate pipes, so a mark tells when all of stderr is here. */
    async unload() {
      const mark = randomUUID()
      const agentsLeft = await ask('unload', mark)
      while (!output.stderr.includes(`${mark}\n`)) await once(child.stderr, 'data')
      return { agentsLeft, stderr: output.stderr.slice(0, output.stderr.indexOf(mark)) }
    },
    stop() {
      child.kill()
      return exited
    },
  }
}
