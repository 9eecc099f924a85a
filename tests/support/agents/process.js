import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'

const WINDOWS = process.platform === 'win32'

export function killGroup(pid) {
  if (WINDOWS) return void spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'])
  try {
    process.kill(-pid, 'SIGKILL')
  } catch (error) {
    if (error.code !== 'ESRCH') throw error
  }
}

/** Runs Node to its end. If `signal` aborts first, the process is killed with its children, and this throws. */
export async function runNode(args, { signal, ...options }) {
  signal.throwIfAborted()
  const child = spawn(process.execPath, args, {
    ...options,
    stdio: ['ignore', 'pipe', 'pipe'],
    detached: !WINDOWS,
  })
  const output = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr'])
    child[name].setEncoding('utf8').on('data', (text) => (output[name] += text))
  try {
    const [code] = await once(child, 'close', { signal })
    return { code, ...output }
  } catch (error) {
    if (child.pid) killGroup(child.pid)
    const printed = `${output.stdout.slice(-2000)}\n${output.stderr.slice(-2000)}`
    throw new Error(`${args[0]} did not end. It last printed:\n${printed}`, { cause: error })
  }
}
