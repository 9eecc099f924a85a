// Our hook beside that of cc-safety-net, and late in a session beside early in one. Each hook is a whole process.
import assert from 'node:assert/strict'
import { execFileSync, spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, readdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { importSource } from '../scripts/import-source.js'
import { ensureHostNode, ensureInstalled } from '../scripts/toolchain/index.js'
import { inRepo } from '../scripts/toolchain/shell.js'
import { removeFolder, scratchFolder } from '../tests/harness/files.js'
import { Project, sourceFile } from './hook/project.js'
import { median, ms, verdict } from './measure.js'

const ROUNDS = 21
const CALLS = { early: 5, late: 1000 }
const OURS = [inRepo('lib', 'cli', 'main.js'), 'hook', 'claude']
const PEER = [
  inRepo('bench', 'hook', 'node_modules', 'cc-safety-net', 'dist', 'bin', 'cc-safety-net.js'),
  'hook',
  '--coding-cli',
]
/** Neither session has changed this file since its last commit. */
const EDITED = 30

function runHook(node, args, { root, env }, input) {
  const start = performance.now()
  const { status, stdout, stderr } = spawnSync(node, args, { cwd: root, env, input, encoding: 'utf8' })
  const time = performance.now() - start
  assert.deepEqual({ status, stderr }, { status: 0, stderr: '' })
  return { time, reply: JSON.parse(stdout || '{}') }
}

/** A project in a home folder of its own, whose session has made this many calls. `reset` takes both back to then. */
async function sessionOf(home, calls) {
  const temp = join(home, 'temp')
  mkdirSync(temp, { recursive: true })
  // Node's compile cache goes into the folder for temporary files.
  const env = { PATH: process.env.PATH, HOME: home, USERPROFILE: home, TMPDIR: temp, TEMP: temp }
  const project = new Project(join(home, 'project'), env)
  const { reply } = runHook(
    process.execPath,
    OURS,
    project,
    project.event('SessionStart', { source: 'startup' }),
  )
  assert.equal(reply.systemMessage, undefined)
  const owner = readdirSync(home, { recursive: true }).find((path) => path.endsWith('owner.json'))
  const [stores, kept] = [dirname(dirname(join(home, owner))), join(home, 'kept')]
  const { replyTo, HOOKED_AGENTS } = await importSource('cli/hook/index.ts', 'core/agents/index.ts')
  await project.work(calls, async (text) => {
    const answer = await replyTo(HOOKED_AGENTS.claude, text, { stores }, Date.now())
    assert.equal(answer.systemMessage, undefined)
    return answer
  })
  cpSync(stores, kept, { recursive: true })
  function reset() {
    removeFolder(stores)
    cpSync(kept, stores, { recursive: true })
    project.git('checkout', sourceFile(EDITED))
  }
  return { project, reset }
}

const WORK = {
  'git status': (project) => project.command('git status'),
  'a pipeline': (project) => project.command('grep -rn "total" src | head -20'),
  'an edit': (project) => project.edit(EDITED, 20),
  'npm test': (project) => project.command('npm test'),
}

function checkDenials(node, { project, reset }) {
  const denies = (args, { before }) =>
    runHook(node, args, project, before).reply.hookSpecificOutput?.permissionDecision === 'deny'
  for (const args of [OURS, PEER]) assert.ok(denies(args, project.command('git reset --hard')))
  for (const line of ['const all: any = store', 'try { store.open() } catch (error) {}'])
    assert.ok(denies(OURS, project.edit(EDITED, 20, line)))
  reset()
}

/** Gives a function that tells the median time of a hook, by the words for that hook. */
function measure(node, sessions) {
  const times = {}
  function time(name, args, project, event) {
    const { time: taken, reply } = runHook(node, args, project, event)
    assert.deepEqual(reply, {}, name)
    ;(times[name] ??= []).push(taken)
  }
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [what, callIn] of Object.entries(WORK)) {
      time(`peer ${what}`, PEER, sessions.early.project, callIn(sessions.early.project).before)
      for (const [when, { project, reset }] of Object.entries(sessions)) {
        const { before, run, after } = callIn(project)
        time(`${when} before ${what}`, OURS, project, before)
        run()
        time(`${when} after ${what}`, OURS, project, after)
        // The tests have just passed, so the model may finish or commit.
        if (what === 'npm test') {
          time(`${when} Stop`, OURS, project, project.stop())
          time(`${when} before a commit`, OURS, project, project.command('git commit -am Work').before)
        }
        reset()
      }
    }
  }
  // The first round only warms up.
  return (name) => median(times[name].slice(1))
}

function report(timeOf) {
  const compare = (what, name, other, atMost) =>
    verdict(`${what}, ${ms(timeOf(name))} against ${ms(timeOf(other))}`, timeOf(name) / timeOf(other), {
      atMost,
    })
  const targets = { 'git status': 1, 'an edit': 2 }
  for (const what of Object.keys(WORK))
    compare(`before ${what}, beside cc-safety-net`, `early before ${what}`, `peer ${what}`, targets[what])
  for (const what of Object.keys(WORK))
    for (const hook of [`before ${what}`, `after ${what}`])
      compare(`${hook}, late and early`, `late ${hook}`, `early ${hook}`, 1.2)
  // These two judge all of the session's work, and so grow with it.
  for (const hook of ['Stop', 'before a commit'])
    compare(`${hook}, late and early`, `late ${hook}`, `early ${hook}`, 1.2)
}

export default async function hook() {
  ensureInstalled(inRepo('bench', 'hook'), 'cc-safety-net')
  const folder = scratchFolder()
  try {
    const sessions = {}
    for (const [when, calls] of Object.entries(CALLS))
      sessions[when] = await sessionOf(join(folder, when), calls)
    for (const node of new Set([process.execPath, ensureHostNode()])) {
      console.log(`  Node ${execFileSync(node, ['--version'], { encoding: 'utf8' }).trim()}`)
      for (const session of Object.values(sessions)) checkDenials(node, session)
      report(measure(node, sessions))
    }
  } finally {
    removeFolder(folder)
  }
}
