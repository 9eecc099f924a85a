// Runs the built command line once for each request, in the request's folder and environment.
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'

const require = createRequire(import.meta.url)
const PROGRAM = require.resolve('../../../lib/program/program.cjs')
const IDLE_FOLDER = tmpdir()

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
  delete require.cache[PROGRAM]
  await require(PROGRAM).main()
  // Windows cannot remove a folder that a process is in.
  process.chdir(IDLE_FOLDER)
  return { status: process.exitCode, ...output }
}

process.on('message', async (request) => process.send(await run(request)))
