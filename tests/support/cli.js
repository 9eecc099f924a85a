import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { test as base } from 'vitest'
import { inRepo } from '../../scripts/toolchain/shell.js'
import { removeFolder, scratchFolder, writeFiles } from '../harness/files.js'
import { runWarm } from '../harness/warm-cli/index.js'
import { ALL } from './all.js'
import { initRepository } from './git.js'

export const MAIN = inRepo('lib', 'cli', 'main.js')

/** `spawnSync` of the built command. The quick suite starts a process only for stdin or for Node's own options. */
export function spawnCli(args, options) {
  const isWarm = !ALL && options.input === undefined && !options.env.NODE_OPTIONS
  return isWarm ? runWarm(args, options) : spawnSync(process.execPath, [MAIN, ...args], options)
}

/** Runs the built command as a user with this home folder would. */
export function runCli({ home, project }, args, options) {
  const env = { PATH: process.env.PATH, HOME: home, USERPROFILE: home, ...options?.env }
  const { status, stdout, stderr } = spawnCli(args, {
    cwd: project,
    encoding: 'utf8',
    ...options,
    env,
  })
  return { status, stdout, stderr, json: () => JSON.parse(stdout) }
}

/** `user` has an empty git repository in an empty home folder, and no host. */
export const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- vitest reads a fixture's needs from this pattern
  async user({}, use) {
    const home = scratchFolder()
    const project = join(home, 'project')
    await use({
      home,
      project,
      write: (files) => writeFiles(project, files),
      rules: (files) => writeFiles(join(project, '.agents', 'rules'), files),
      ...initRepository(home, project),
      run: (args, options) =>
        runCli({ home, project }, typeof args === 'string' ? args.split(' ') : args, options),
    })
    removeFolder(home)
  },
})

/** Where `scan` finds something, as `file:line:column`. */
export const places = (user, flags = '') =>
  user
    .run(`scan --json ${flags}`.trim())
    .json()
    .files.flatMap(({ filePath, matches }) =>
      matches.map(({ line, column }) => `${filePath}:${line}:${column}`),
    )
