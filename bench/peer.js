// Runs oh-my-pi (omp) on its own runtime, Bun, with a scratch home folder and, where Linux allows, no network.
import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { ensureInstalled } from '../scripts/toolchain/index.js'
import { inRepo } from '../scripts/toolchain/shell.js'

const folder = inRepo('bench', 'omp')
const bun = inRepo('bench', 'omp', 'node_modules', 'bun', 'bin', 'bun.exe')
const offline = spawnSync('unshare', ['-n', 'true']).status === 0 ? ['unshare', '-n'] : []

export const installPeer = () => ensureInstalled(folder, 'oh-my-pi and Bun')

export const hasPeer = () => existsSync(bun)

export function runBun(args, { home, ...options }) {
  const [program, ...rest] = [...offline, bun, ...args]
  const env = { PATH: process.env.PATH, HOME: home, USERPROFILE: home }
  return spawnSync(program, rest, { env, encoding: 'utf8', maxBuffer: Infinity, ...options })
}
