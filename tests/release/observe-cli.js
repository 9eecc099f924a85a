import { execFileSync, spawnSync } from 'node:child_process'
import { lutimesSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { removeFolder, scratchFolder, writeFiles } from '../harness/files.js'
import { READERS } from './cli-output.js'

/** Stands for the project's folder in a fixture's `sessions`. */
export const PROJECT = '{{PROJECT}}'

/** Writes files into the project, and deletes those whose text is null. */
function changeFiles(project, files) {
  for (const [name, text] of Object.entries(files))
    if (text === null) rmSync(join(project, name))
    else writeFiles(project, { [name]: text })
}

/** Agents name the project in a recorded session, and in the name of the folder that holds it. */
function writeSessions(home, project, sessions) {
  const folder = project.replace(/\W+/g, '-')
  const inJson = JSON.stringify(project).slice(1, -1)
  for (const [name, text] of Object.entries(sessions))
    writeFiles(home, { [name.replace(PROJECT, folder)]: text.replaceAll(PROJECT, () => inJson) })
}

/** The fixture for a release's stored session: the files below its home folder, and its log in dsh's store. */
export const projectWithSession = (home, log) => ({
  home,
  sessions: {
    [`.dsh/sessions/-${PROJECT}--/stored/session.jsonl`]: log.replaceAll('{{SCRATCH}}/home/project', PROJECT),
  },
})

function makeProject({ home, project, env }, fixture) {
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid']
  const git = (...args) => execFileSync('git', [...identity, ...args], { cwd: project, env, stdio: 'pipe' })
  writeFiles(home, fixture.home ?? {})
  writeSessions(home, project, fixture.sessions ?? {})
  // `replay` reads the newest file first, so its samples would depend on whether the clock ticked between two writes.
  const now = new Date()
  for (const name of readdirSync(home, { recursive: true })) lutimesSync(join(home, name), now, now)
  execFileSync('git', ['init', '--quiet', project], { env })
  for (const files of fixture.commits ?? []) {
    changeFiles(project, files)
    git('add', '--all')
    git('commit', '--quiet', '--message', 'A change')
  }
  if (fixture.staged) {
    changeFiles(project, fixture.staged)
    git('add', '--all')
  }
  changeFiles(project, fixture.uncommitted ?? {})
}

function spawnIn(checkout) {
  const { bin } = JSON.parse(readFileSync(join(checkout, 'package.json'), 'utf8'))
  return (args, options) =>
    spawnSync(process.execPath, [join(checkout, bin['dsh-agents-rules']), ...args], options)
}

/**
 * Runs one command of a checkout on a fresh copy of `fixture`. `before` is a command to run first, `read` names
 * the reader of its output, and `keeps` names a file whose text is read afterwards. `spawn` takes the command's
 * arguments and `spawnSync`'s options.
 */
export function observeCommand(
  checkout,
  fixture,
  { args, before, input, read = 'prose', keeps },
  spawn = spawnIn(checkout),
) {
  const home = scratchFolder()
  const project = join(home, 'project')
  const env = { PATH: process.env.PATH, HOME: home, USERPROFILE: home, GIT_CONFIG_NOSYSTEM: '1', TZ: 'UTC' }
  const run = (words) => spawn(words, { cwd: project, encoding: 'utf8', env, input })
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
