import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync, lutimesSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { removeFolder, scratchFolder, writeFiles } from '../harness/files.js'
import { READERS } from './cli-output.js'
import { exportState, filesBelow, installState, storesIn } from './stored-state.js'

/** Stands for the project's folder in a fixture's `sessions`, and in a hook's event. */
export const PROJECT = '{{PROJECT}}'

const inProject = (json, project) => json.replaceAll(PROJECT, () => JSON.stringify(project).slice(1, -1))

/** With these, a fixture's commits always have the same ids, which a stored state and `replay` name. */
const DATES = { GIT_AUTHOR_DATE: '2024-01-02T12:00:00Z', GIT_COMMITTER_DATE: '2024-01-02T12:00:00Z' }

/** Writes files into the project, and deletes those whose text is null. */
function changeFiles(project, files) {
  for (const [name, text] of Object.entries(files))
    if (text === null) rmSync(join(project, name))
    else writeFiles(project, { [name]: text })
}

/** Agents name the project in a recorded session, and in the name of the folder that holds it. */
function writeSessions(home, project, sessions) {
  const folder = project.replace(/\W+/g, '-')
  for (const [name, text] of Object.entries(sessions))
    writeFiles(home, { [name.replace(PROJECT, folder)]: inProject(text, project) })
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
  const git = (...args) =>
    execFileSync('git', [...identity, ...args], { cwd: project, env: { ...env, ...DATES }, stdio: 'pipe' })
  writeFiles(home, fixture.home ?? {})
  writeSessions(home, project, fixture.sessions ?? {})
  installState(storesIn(home), home, fixture.stored ?? {})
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

/** Calls `use` with a fresh copy of `fixture`, and removes the copy afterwards. */
function inCopyOf(fixture, use) {
  const home = scratchFolder()
  const env = { PATH: process.env.PATH, HOME: home, USERPROFILE: home, GIT_CONFIG_NOSYSTEM: '1', TZ: 'UTC' }
  const place = { home, project: join(home, 'project'), env }
  try {
    makeProject(place, fixture)
    return use(place)
  } finally {
    removeFolder(home)
  }
}

function observeIn({ project, env }, spawn, command) {
  const { args, before, input, events, read = 'prose', keeps, hasNoPath } = command
  const options = { cwd: project, encoding: 'utf8', env: hasNoPath ? { ...env, PATH: '' } : env, input }
  const outputOf = ({ status, stdout }) => ({ status, stdout: stdout === '' ? '' : READERS[read](stdout) })
  function answerTo({ send, files = {} }) {
    const output = outputOf(spawn(args, { ...options, input: inProject(JSON.stringify(send), project) }))
    changeFiles(project, files)
    return output
  }
  const textOf = (name) =>
    existsSync(join(project, name)) ? readFileSync(join(project, name), 'utf8') : null
  if (before) spawn(before, options)
  return {
    ...(events ? { answers: events.map(answerTo) } : outputOf(spawn(args, options))),
    ...(keeps && { kept: Array.isArray(keeps) ? keeps.map(textOf) : textOf(keeps) }),
  }
}

/**
 * Runs one command of a checkout on a fresh copy of `fixture`. In the command:
 *
 * - `before` is a command to run first, and `read` names the reader of the output;
 * - `keeps` names the file or files whose text is read afterwards;
 * - `events` runs the command once for each, as an agent runs a hook: see `inputs/hooks.js`;
 * - `hasNoPath` hides the programs that this machine happens to have.
 *
 * `spawn` takes the command's arguments and `spawnSync`'s options.
 */
export const observeCommand = (checkout, fixture, command, spawn = spawnIn(checkout)) =>
  inCopyOf(fixture, (place) => observeIn(place, spawn, command))

/** `fixture` with the settings, the project's files and the stored state that a checkout's `commands` leave. */
export const fixtureAfter = (checkout, fixture, commands) =>
  inCopyOf(fixture, (place) => {
    const { home, project } = place
    for (const command of commands) observeIn(place, spawnIn(checkout), command)
    const committed = Object.assign({}, ...(fixture.commits ?? []))
    const files = Object.entries(filesBelow(project, (name) => !name.startsWith('.git/')))
    return {
      ...fixture,
      home: { ...fixture.home, ...filesBelow(home, (name) => /^\.(?:claude|codex|gemini)\//.test(name)) },
      uncommitted: Object.fromEntries(files.filter(([name, text]) => text !== committed[name])),
      stored: exportState(storesIn(home), home),
    }
  })
