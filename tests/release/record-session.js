import { deepStrictEqual } from 'node:assert'
import { writeFiles } from '../harness/files.js'
import { Sandbox } from '../harness/sandbox.js'
import { exportSession } from './session-log.js'

/** Plays a turn for each offence, with the checkout's plugin in the real host, and returns the stored log. */
export async function recordSession(checkout, { home, offences }) {
  const box = await Sandbox.create()
  try {
    await box.install(`file:${checkout}`, 'headless', ['--ignore-scripts'])
    writeFiles(box.home, home)
    const host = await box.start()
    const session = await host.create()
    for (const { prompt, reply } of offences) {
      box.model.script(reply)
      deepStrictEqual(await session.say(prompt), { kind: 'completed' })
    }
    await session.dispose()
    await host.stop()
    return exportSession(box, session.id)
  } finally {
    await box.close()
  }
}
