import { execFileSync, spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { removeFolder, scratchFolder, writeFiles } from '../harness/files.js'
import { READERS } from './cli-output.js'

function makeProject({ home, project, env }, fixture) {
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid']
  const git = (...args) => execFileSync('git', [...identity, ...args], { cwd: project, env, stdio: 'pipe' })
  writeFiles(home, fixture.home ?? {})
  execFileSync('git', ['init', '--quiet', project], { env })
  for (const files of fixture.commits ?? []) {
    writeFiles(project, files)
    git('add', '--all')
    git('commit', '--quiet', '--message', 'A change')
  }
  writeFiles(project, fixture.uncommitted ?? {})
}

/**
 * Runs one command of a checkout on a fresh copy of `fixture`. `before` is a command to run first, `read` names
 * the reader of its output, and `keeps` names a file whose text is read afterwards.
 */
export function observeCommand(checkout, fixture, { args, before, input, read = 'prose', keeps }) {
  const { bin } = JSON.parse(readFileSync(join(checkout, 'package.json'), 'utf8'))
  const home = scratchFolder()
  const project = join(home, 'project')
  const env = { PATH: process.env.PATH, HOME: home, USERPROFILE: home, GIT_CONFIG_NOSYSTEM: '1' }
  const run = (words) =>
    spawnSync(process.execPath, [join(checkout, bin['dsh-agents-rules']), ...words], {
      cwd: project,
      encoding: 'utf8',
      env,
      input,
    })
  try {
    makeProject({ home, project, env }, fixture)
    if (before) run(before)
    const { status, stdout } = run(args)
    return {
      status,
      stdout: stdout === '' ? '' : READERS[read](stdout),
      ...(keeps && { kept: readFileSync(join(project, keeps), 'utf8') }),
    }
  } finally {
    removeFolder(home)
  }
}
