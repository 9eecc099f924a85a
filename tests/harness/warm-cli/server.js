// Runs the built command line once for each request, in the request's folder and environment.
import { tmpdir } from 'node:os'

const PROGRAM = new URL('../../../lib/parts/program.js', import.meta.url)
const IDLE_FOLDER = tmpdir()
let runs = 0

async function run({ args, cwd, env }) {
  const output = { stdout: '', stderr: '' }
  for (const name of Object.keys(output)) {
    process[name].removeAllListeners('error')
    process[name].write = (text) => {
      output[name] += text
      return true
    }
  }
  // No program starts on Windows without SystemRoot.
  for (const name of Object.keys(process.env)) if (!/^SystemRoot$/i.test(name)) delete process.env[name]
  Object.assign(process.env, env)
  process.chdir(cwd)
  process.argv.splice(2, Infinity, ...args)
  process.exitCode = 0
  // The parser keeps the options that it has read, so each run gets a new copy of its module.
  const { main } = await import(`${PROGRAM}?run=${++runs}`)
  await main()
  // Windows cannot remove a folder that a process is in.
  process.chdir(IDLE_FOLDER)
  return { status: process.exitCode, ...output }
}

process.on('message', async (request) => process.send(await run(request)))
