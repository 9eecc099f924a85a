import { once } from 'node:events'
import { progress } from '../toolchain/shell.js'
import { COMPLAINT, TASK } from './script.js'

/** Serves the demo in the web app until the user presses Ctrl+C. */
export async function playOnWeb(box) {
  progress('Starting dsh --profile web')
  const stopped = Promise.race(['SIGINT', 'SIGTERM'].map((signal) => once(process, signal)))
  const { url, exited } = await box.web({}, process.argv.includes('--no-open') ? ['--no-open'] : [])
  console.log(`
Open ${url}, then:

  1. Choose this workspace: ${box.project}
  2. Send: ${TASK}
  3. Send: /rules
  4. Send: ${COMPLAINT}

Ctrl+C stops the demo and removes its folders.`)
  return Promise.race([stopped.then(() => 0), exited.then(({ code }) => code ?? 0)])
}
