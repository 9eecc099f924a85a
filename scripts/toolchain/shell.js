import { spawnSync } from 'node:child_process'
import { delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'

const repo = fileURLToPath(new URL('../..', import.meta.url))

export const inRepo = (...names) => join(repo, ...names)

export const progress = (message) => console.error(`> ${message}`)

/** Runs a program with its output on stderr, and throws if it fails. */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: repo, stdio: ['ignore', 2, 2], ...options })
  if (status !== 0)
    throw new Error(`${[program, ...args].join(' ')} failed: ${error?.message ?? `exit ${status}`}`)
}

/** On Windows npm is a batch file, which only a shell can start. */
export function npm(args, options) {
  if (process.platform === 'win32')
    run(`npm ${args.map((arg) => `"${arg}"`).join(' ')}`, [], { ...options, shell: true })
  else run('npm', args, options)
}

/** A copy of `env` with `folders` first on its PATH, which Windows spells `Path`. */
export function withPath(env, folders) {
  const key = Object.keys(env).find((name) => name.toUpperCase() === 'PATH') ?? 'PATH'
  return { ...env, [key]: [...folders, env[key]].join(delimiter) }
}
