// State outlasts the process, and no trouble with the store costs a turn.
import { readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { describe, expect, vi } from 'vitest'
import { storeOf } from '../../src/node/store.ts'
import { ANY, bash, edit, read, ruleText, test, unseenAppend, write } from '../support/agent.js'

const COMMITTED = 'const committed = 1\n'
const FILES = { 'src/a.ts': COMMITTED, 'src/b.ts': 'const b = 1\n' }
const TESTS = ruleText({ globs: 'src/**', requireCommand: 'node -v', before: 'git commit', action: 'block' })
const OFFEND = bash(unseenAppend('src/a.ts', 'let x: any\n'))
const COMMIT = bash('git add -A && git commit -qm Work')
const DAY_S = 24 * 60 * 60

const parentOf = ({ home }) => join(home, 'state')
const storeIn = (project, id = 'one') => storeOf(id, project.root, parentOf(project))
const foldersOf = (project) => readdirSync(parentOf(project)).map((name) => join(parentOf(project), name))
const stateFileOf = (project) => join(foldersOf(project)[0], 'state.json')
const allStored = (project) =>
  foldersOf(project)
    .flatMap((folder) => readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8')))
    .join('\n')
const troublesOf = ({ notices }) => notices.flatMap(({ trouble }) => trouble ?? [])

/** An agent in a new process. The agents before it are gone. */
async function boot(project, { id, store = storeIn(project, id), ...options } = {}) {
  project.agents.length = 0
  const agent = await project.start({ world: { store } })
  agent.tell(await agent.session.start(options))
  return agent
}

function begin(project, rules = { 'no-any.md': ANY }, files = FILES) {
  project.rules(rules)
  project.commit(files)
  return boot(project)
}

/** Runs a call, but never tells the session that the call has ended. */
async function killedDuring(agent, command) {
  await agent.session.begin(await agent.session.before({ id: 'cut', tool: 'bash', args: { command } }))
  agent.project.sh(command)
}

const commitBy = async (agent) => (await agent.call(COMMIT)).verdict

describe('after a restart', () => {
  test('a match is still owed, and mending it releases the commit', async ({ project }) => {
    await (await begin(project)).turn(OFFEND)
    const agent = await boot(project, { hasWorked: true })
    expect([await commitBy(agent), troublesOf(agent)]).toEqual(['deny', []])
    await agent.call(edit('src/a.ts', ': any', ': number'))
    expect(await commitBy(agent)).toBe('allow')
  })

  test("the user's uncommitted match is still not the agent's", async ({ project }) => {
    const first = await begin(project)
    project.write({ 'src/a.ts': 'let theirs: any\r\n' })
    await first.turn(OFFEND)
    const agent = await boot(project)
    expect((await agent.owed()).map(({ place }) => place.line)).toEqual([2])
    await agent.call(edit('src/a.ts', 'x: any', 'x: number'))
    expect(await commitBy(agent)).toBe('allow')
  })

  test('a test run is still owed, and one that has passed still counts', async ({ project }) => {
    await (await begin(project, { 'tests.md': TESTS })).turn(write('src/c.ts', 'c'))
    const second = await boot(project)
    expect(await commitBy(second)).toBe('deny')
    await second.turn(bash('node -v'))
    expect(await commitBy(await boot(project))).toBe('allow')
  })

  test('what was forgiven stays forgiven', async ({ project }) => {
    await (await begin(project, { 'no-any.md': ANY, 'tests.md': TESTS })).turn(OFFEND)
    await (await boot(project)).session.forgive('no-any')
    expect((await (await boot(project)).owed()).map(({ rule }) => rule.name)).toEqual(['tests'])
  })

  test("a turn that only talks is not held for the last turn's match", async ({ project }) => {
    await (await begin(project)).call(OFFEND)
    expect(await (await boot(project)).turn('Hello.')).toMatchObject({ end: 'completed', requests: 1 })
  })

  test('no state is missed of a first turn that had only read when it was cut off', async ({ project }) => {
    const first = await begin(project)
    first.beginTurn()
    // In a host, the model's reply takes at least this long.
    await setImmediate()
    await first.call(read('src/a.ts'))
    expect(troublesOf(await boot(project, { hasWorked: true }))).toEqual([])
  })

  test('a fork owes what its origin owes, and then goes its own way', async ({ project }) => {
    await (await begin(project)).turn(OFFEND)
    const fork = await boot(project, { id: 'fork', origin: storeIn(project), hasWorked: true })
    expect([await commitBy(fork), troublesOf(fork)]).toEqual(['deny', []])
    await fork.session.forgive()
    expect(await (await boot(project, { id: 'fork', origin: storeIn(project) })).owed()).toEqual([])
    expect(await (await boot(project)).owed()).toHaveLength(1)
  })
})

describe('a call that was cut off', () => {
  test('answers for the files that it names, and not for what the user saved later', async ({ project }) => {
    await killedDuring(await begin(project), "sed -i.old 's/committed/committed: any/' src/a.ts && node -v")
    project.write({ 'src/b.ts': 'let theirs: any\n' })
    const agent = await boot(project)
    expect((await agent.owed()).map(({ file }) => file)).toEqual(['src/a.ts'])
    expect(agent.notices.map(({ outcome }) => outcome)).toEqual(['owe'])
  })

  test('is no test run', async ({ project }) => {
    const first = await begin(project, { 'tests.md': TESTS })
    await first.call(write('src/c.ts', 'c'))
    await killedDuring(first, 'node -v')
    expect(await commitBy(await boot(project))).toBe('deny')
  })

  test('can be ended by another process that loads the state', async ({ project }) => {
    const first = await begin(project)
    project.write({ 'src/a.ts': 'let theirs: any\n' })
    await killedDuring(first, OFFEND.calls[0].args.command)
    first.session.save()
    project.agents.length = 0
    const { session } = await project.start({ world: { store: storeIn(project) } })
    await session.load()
    expect(await session.after('cut', 'passed')).toMatchObject([
      { outcome: 'owe', violations: [{ file: 'src/a.ts', place: { line: 2 } }] },
    ])
  })
})

describe('the store', () => {
  test("has no copy of a text that git has, and a copy of the user's uncommitted text", async ({
    project,
  }) => {
    const agent = await begin(project)
    project.write({ 'src/b.ts': 'const uncommitted = 1\n' })
    await agent.turn(edit('src/a.ts', '1', '2'), edit('src/b.ts', '1', '2'))
    const stored = allStored(project)
    expect(stored).toContain(project.git('rev-parse', 'HEAD:src/a.ts').trim())
    expect([stored.includes(COMMITTED.trim()), stored.includes('const uncommitted = 1')]).toEqual([
      false,
      true,
    ])
    expect(project.git('status', '--porcelain', '--ignored')).toBe(' M src/a.ts\n M src/b.ts\n')
  })

  test('is read by a step-by-step driver only as far as a step needs, and with no git', async ({
    project,
  }) => {
    const store = storeIn(project)
    const { session } = await begin(project)
    await session.load()
    await project.agents[0].call(OFFEND)
    session.save()
    const [readFile, git] = [vi.spyOn(store, 'read'), vi.fn()]
    const next = await project.start({ world: { store, git } })
    await next.session.load()
    next.session.save()
    expect([readFile.mock.calls, git.mock.calls]).toEqual([[['state.json']], []])
    expect(Object.values(next.session.state.work.files)[0].baselines[0].text).toBe(COMMITTED)
  })

  test('loses its copy of a file once a new rule protects that file from reads', async ({ project }) => {
    const agent = await begin(project)
    project.write({ 'src/b.ts': 'const uncommitted = 1\n' })
    await agent.turn(edit('src/b.ts', '1', '2'))
    expect(allStored(project)).toContain('const uncommitted')
    project.rules({ 'secret.md': ruleText({ globs: 'src/b.ts', protect: ['read'] }) })
    ;(await boot(project)).session.save()
    expect(allStored(project)).not.toContain('const uncommitted')
  })

  test('has no copy of uncommitted work that the agent has left alone', async ({ project }) => {
    const agent = await begin(project)
    project.write({ 'src/b.ts': 'const uncommitted = 1\n' })
    await killedDuring(agent, 'sed -i.old s/1/2/ src/a.ts && node -v')
    const stored = allStored(project)
    expect([stored.includes('sed -i'), stored.includes('uncommitted')]).toEqual([true, false])
  })

  test('never has the text of a file that is protected from reads', async ({ project }) => {
    const secret = ruleText({ globs: 'src/keys.ts', protect: ['read'], action: 'block' })
    const first = await begin(project, { 'no-any.md': ANY, 'secret.md': secret })
    project.write({ 'src/keys.ts': 'const key = "hunter2"\nlet theirs: any\n' })
    await killedDuring(first, 'node -v')
    first.session.save()
    expect(allStored(project)).not.toContain('hunter2')
    await first.session.after('cut', 'passed')
    await first.turn(bash(unseenAppend('src/keys.ts', 'let x: any\n')))
    expect(allStored(project)).not.toContain('hunter2')
    expect(await (await boot(project)).owed()).toHaveLength(1)
  })

  test.skipIf(process.platform === 'win32')('is private', async ({ project }) => {
    await (await begin(project)).turn(OFFEND)
    const modes = [parentOf(project), ...foldersOf(project), stateFileOf(project)].map(
      (path) => statSync(path).mode & 0o777,
    )
    expect(modes).toEqual([0o700, 0o700, 0o600])
  })

  test('is not made for a session that can owe nothing, or that is only looked at', async ({ project }) => {
    await (await begin(project, { 'plain.md': 'Be brief.' })).turn(OFFEND)
    expect(troublesOf(await boot(project, { hasWorked: true }))).toEqual([])
    await (await begin(project)).owed()
    expect(readdirSync(project.home)).not.toContain('state')
  })

  test('loses a session after 30 idle days, and nothing else', async ({ project }) => {
    const [idle, recent] = [31, 29].map((days) => {
      const store = storeIn(project, `${days}`)
      store.write('state.json', `${days}`)
      const folder = foldersOf(project).find(
        (one) => readFileSync(join(one, 'state.json'), 'utf8') === `${days}`,
      )
      return { store, age: () => utimesSync(folder, 0, Date.now() / 1000 - days * DAY_S) }
    })
    const other = join(parentOf(project), 'notes.txt')
    writeFileSync(other, "The user's")
    utimesSync(other, 0, 0)
    for (const { age } of [idle, recent]) age()
    storeIn(project).write('state.json', '')
    await vi.waitFor(() => expect(foldersOf(project)).toHaveLength(3), { timeout: 20_000 })
    expect([idle.store.list(), recent.store.list(), readFileSync(other, 'utf8')]).toEqual([
      [],
      ['state.json'],
      "The user's",
    ])
  })
})

describe('trouble with the store loses no turn, and the user is told once', () => {
  const rewrite = (change) => (path) => writeFileSync(path, change(readFileSync(path, 'utf8')))

  test.for([
    ['missing', 'removed', rmSync],
    ['torn', 'empty', rewrite(() => '')],
    ['torn', 'cut short', rewrite((text) => text.slice(0, text.length / 2))],
    ['torn', 'null', rewrite(() => 'null')],
    ['torn', 'of another shape', rewrite((text) => text.replace('"baselines":[', '"baselines":[7,'))],
    ['newer', 'of a later format', rewrite(() => '{"format":2}')],
  ])('%s: a state that is %s', async ([trouble, , damage], { project }) => {
    await (await begin(project)).turn(OFFEND)
    damage(stateFileOf(project))
    const left = allStored(project)
    const agent = await boot(project, { hasWorked: true })
    expect((await agent.turn(write('src/c.ts', 'c'), COMMIT)).end).toBe('completed')
    expect([troublesOf(agent), agent.told]).toEqual([[trouble], [expect.stringContaining(parentOf(project))]])
    expect(project.git('status', '--porcelain')).toBe('')
    expect(allStored(project)).toContain(left)

    await agent.turn(bash(unseenAppend('src/b.ts', 'let y: any\n')))
    const next = await boot(project, { hasWorked: true })
    expect([troublesOf(next), await commitBy(next)]).toEqual([[], 'deny'])
  })

  test('a store that cannot be written', async ({ project }) => {
    // Unlike a folder's mode, a file in the folder's place stops root too.
    writeFileSync(parentOf(project), '')
    const agent = await begin(project)
    expect((await agent.turn(write('src/c.ts', 'c'), COMMIT)).end).toBe('completed')
    await agent.turn(OFFEND)
    expect([await commitBy(agent), troublesOf(agent)]).toEqual(['deny', ['unwritable']])
  })

  test('a store that is removed while the session runs is made again', async ({ project }) => {
    const first = await begin(project)
    project.write({ 'src/a.ts': 'let theirs: any\n' })
    await first.turn(OFFEND)
    rmSync(parentOf(project), { recursive: true })
    await first.turn('Hello.')
    expect(allStored(project)).toContain('let theirs: any')
    expect([await (await boot(project)).owed(), troublesOf(first)]).toMatchObject([
      [{ place: { line: 2 } }],
      [],
    ])
  })

  test("with a damaged copy, the agent's own match is still owed and the user's is not", async ({
    project,
  }) => {
    const first = await begin(project)
    project.write({ 'src/a.ts': 'let theirs: any\n' })
    await first.turn(OFFEND)
    const [folder] = foldersOf(project)
    const copies = readdirSync(folder).filter((name) => name !== 'state.json')
    for (const name of copies) writeFileSync(join(folder, name), 'let')
    expect([copies.length, await (await boot(project)).owed()]).toMatchObject([1, [{ place: { line: 2 } }]])
  })
})
