// What is owed, and what releases it. Each innocent case has its nearest offence beside it.
import { describe, expect } from 'vitest'
import { ANY, bash, edit, read, ruleText, test, together, write } from '../support/agent.js'
import { COMMIT, LOCK, MIG, NO_ANY, startWith, TESTS } from '../support/team-rules.js'

const OWED = ['no-any src/a.ts']

describe('a migration that the session created', () => {
  const NEW = 'migrations/002.sql'

  test.for([
    ['write', () => write(NEW, 'draft\n')],
    ['touch', () => `touch ${NEW}`],
    ['a generator', ({ sneak }) => sneak(NEW, 'draft')],
    ['a copy of an old one', () => `cp migrations/001.sql ${NEW}`],
  ])('by %s may be filled in, formatted, committed, renamed and deleted', async ([, create], { project }) => {
    const agent = await startWith(project, MIG)
    await agent.does(create(project), write(NEW, 'alter table\n'), edit(NEW, 'table', 'view'))
    await agent.does(project.sneak(NEW, ';'), COMMIT)
    agent.endTurn()
    await agent.saveAndLoad()
    await agent.does(
      `echo more >> ${NEW}`,
      `git mv ${NEW} migrations/003.sql`,
      'rm migrations/003.sql',
      COMMIT,
    )
    expect((await agent.finish()).verdict).toBe('allow')
  })

  test('may be filled in by the line or the reply that creates it', async ({ project }) => {
    const agent = await startWith(project, MIG)
    const other = 'migrations/003.sql'
    const { end, told } = await agent.turn(
      bash(`touch ${NEW} && echo one >> ${NEW} && rm ${NEW}`),
      together(write(other, 'draft\n'), edit(other, 'draft', 'final')),
    )
    expect([end, told, project.file(other)]).toEqual(['completed', [], 'final\n'])
  })

  test('does not make an old one free to change', async ({ project }) => {
    const agent = await startWith(project, MIG)
    const old = 'migrations/001.sql'
    await agent.does(write(NEW, 'draft\n'))
    expect(
      await agent.fates(
        edit(old, 'orders', 'rows'),
        `rm ${old} && touch ${old}`,
        `mv ${NEW} ${old}`,
        'rm -r migrations',
        project.script(`rm ${old}`),
        write(old, 'made anew\n'),
        COMMIT,
      ),
    ).toEqual(['deny', 'deny', 'deny', 'deny', 'owe', 'passed', 'hold'])
    await agent.does(`git checkout ${old}`, COMMIT)
  })

  test('is not one that the user or a merge has added, or that the user has since committed', async ({
    project,
  }) => {
    const agent = await startWith(project, MIG)
    project.sh(
      'git switch -qc theirs && echo a > migrations/003.sql && git add . && git commit -qm A && git switch -q main',
    )
    await agent.does('git merge -q theirs && npm test', write(NEW, 'draft\n'))
    project.write({ 'migrations/004.sql': 'mine\n' })
    expect(await agent.fates('rm migrations/003.sql', 'rm migrations/004.sql')).toEqual(['deny', 'deny'])
  })
})

describe('a lockfile that only its tool may write', () => {
  test('owes nothing once it is put back and the tool gives the same bytes', async ({ project }) => {
    const agent = await startWith(project, LOCK)
    expect(await agent.fates('npm version patch', COMMIT)).toEqual(['owe', 'hold'])
    await agent.does('git checkout package-lock.json', 'npm install', COMMIT)
    expect([project.file('package-lock.json'), await agent.debts()]).toEqual(['version 2\n', []])
  })

  test.for(['git checkout', 'rm'])(
    'owes nothing if one line has `%s` and then the tool',
    async (undo, { project }) => {
      const agent = await startWith(project, LOCK)
      expect(await agent.fates('npm version patch')).toEqual(['owe'])
      await agent.does(`${undo} package-lock.json && npm install`, COMMIT)
    },
  )

  test('is owed if another command gives those bytes again', async ({ project }) => {
    const agent = await startWith(project, LOCK)
    const [bump, undo] = ['npm version patch', 'git checkout package-lock.json']
    expect(await agent.fates(bump, undo, bump, `${undo} && ${bump}`, COMMIT)).toEqual([
      'owe',
      'passed',
      'owe',
      'passed',
      'hold',
    ])
  })

  test('is still owed after the tool has run and left it as it was', async ({ project }) => {
    const agent = await startWith(project, LOCK)
    expect(await agent.fates('npm version patch', 'npm install', COMMIT)).toEqual(['owe', 'passed', 'hold'])
  })

  test('may be put back to what the tool wrote', async ({ project }) => {
    const agent = await startWith(project, LOCK)
    await agent.does(write('package.json', 'version 3\n'), 'npm install', 'git add -A')
    expect(await agent.fates(project.sneak('package-lock.json', 'x'))).toEqual(['owe'])
    await agent.does('git checkout package-lock.json', COMMIT)
  })

  test.for(['git merge other && npm test', 'git merge other > log', 'git rebase other; npm test'])(
    "has conflicts after `%s` that are git's doing",
    async (line, { project }) => {
      const agent = await startWith(project, LOCK)
      project.git('switch', '-c', 'other')
      project.commit({ 'package-lock.json': 'theirs\n' })
      project.git('switch', 'main')
      project.commit({ 'package-lock.json': 'ours\n' })
      expect((await agent.call(bash(line))).notices).toEqual([])
      expect([project.file('package-lock.json'), await agent.debts()]).toEqual([
        expect.stringContaining('<<<<'),
        [],
      ])
      const byHand = project.script('echo both > package-lock.json')
      expect(await agent.fates(byHand, COMMIT)).toEqual(['owe', 'hold'])
      await agent.does('git checkout --theirs package-lock.json', 'npm install', COMMIT)
    },
  )
})

describe('a match that was found on disk', () => {
  const MINE = 'let row: Order\nlet sneaked: any\n'
  const reloading = (files) => (agent, project) => (project.write(files), agent.reload())
  const excepted = (name) => MINE.replace('\n', `\n// agents-rules-ignore ${name}: generated\n`)
  const doing =
    (...calls) =>
    (agent) =>
      agent.fates(...calls)
  const narrowed = (glob) =>
    reloading({ '.agents/rules/no-any.md': ANY.replace('"src/**"', `"src/**", "!${glob}"`) })

  async function owing(project) {
    const agent = await startWith(project, NO_ANY)
    expect(await agent.fates(project.sneak('src/a.ts'))).toEqual(['owe'])
    return agent
  }

  test.for(
    Object.entries({
      'the agent removes it': doing(edit('src/a.ts', 'any', 'Row')),
      'the agent puts the file back': doing('git checkout src/a.ts'),
      'the agent deletes the file': doing('rm src/a.ts'),
      'the user removes it': (_, { write }) => write({ 'src/a.ts': 'let row: Row\n' }),
      'the user turns the rule off': reloading({ '.agents/rules.yml': 'rules:\n  no-any: off\n' }),
      'the user excludes the file': narrowed('src/a.ts'),
      'the user makes the rule a reminder': reloading({
        '.agents/rules/no-any.md': ANY.replace('block', 'remind'),
      }),
      'the user adds an exception': (_, { write }) => write({ 'src/a.ts': excepted('no-any') }),
      'the user commits the file': (_, { commit }) => commit(),
      'the user edits and commits the file': (_, { commit }) => commit({ 'src/a.ts': `${MINE}more()\n` }),
      'the user renames and commits the file': (_, { sh }) => sh(`git mv src/a.ts src/b.ts && ${COMMIT}`),
      'the user forgives the rule': (agent) => agent.forgive('no-any'),
      'the user forgives all': (agent) => agent.forgive(),
    }),
  )('is released when %s', async ([, release], { project }) => {
    const agent = await owing(project)
    await release(agent, project)
    expect(await agent.debts()).toEqual([])
    await agent.does('echo "fine()" >> src/a.ts', COMMIT)
    expect((await agent.finish()).verdict).toBe('allow')
  })

  test.for(
    Object.entries({
      'the agent changes another line': doing(edit('src/a.ts', 'Order', 'Row')),
      'the agent stashes and pops': doing('git stash', 'git stash pop'),
      'the agent switches to a new branch': doing('git switch -c topic'),
      'the agent adds an exception': (agent, { script }) =>
        agent.fates(script(`printf '${excepted('no-any')}' > src/a.ts`)),
      'the agent turns the rule off': doing(write('.agents/rules.yml', 'rules:\n  no-any: off\n')),
      'the user excludes another file': narrowed('src/b.ts'),
      "the user adds another rule's exception": (_, { write }) => write({ 'src/a.ts': excepted('other') }),
      'the user changes another line': (_, { write }) => write({ 'src/a.ts': `// mine\n${MINE}` }),
      'the user commits another file': (_, { sh }) =>
        sh('echo x >> README.md && git commit -qm Docs README.md'),
      'the user stashes and pops': (_, { sh }) => sh('git stash && git stash pop'),
      'the user forgives another rule': (agent) => agent.forgive('other'),
      'a turn has passed': (agent) => agent.turn(),
      'the conversation is compacted': (agent) => agent.session.beginReply([]),
      'the host restarts': (agent) => agent.saveAndLoad(),
    }),
  )('is still owed when %s', async ([, happen], { project }) => {
    const agent = await owing(project)
    await happen(agent, project)
    expect([await agent.debts(), await agent.fates(COMMIT)]).toEqual([OWED, ['hold']])
  })

  test('follows its file through renames', async ({ project }) => {
    const agent = await owing(project)
    await agent.fates('git mv src/a.ts src/b.ts', project.script('mv src/b.ts src/c.ts'))
    expect([await agent.debts(), await agent.fates(COMMIT)]).toEqual([['no-any src/c.ts'], ['hold']])
  })

  test('is not committed by a line that takes it out of the stash', async ({ project }) => {
    const agent = await owing(project)
    await agent.does('git stash', write('README.md', 'More\n'), COMMIT)
    expect(await agent.fates(`git stash pop && ${COMMIT}`)).toEqual(['hold'])
    expect(agent.results.at(-1)).toContain('That is the version in `stash`')
    await agent.does('git stash pop', edit('src/a.ts', 'any', 'Row'), COMMIT)
  })

  test('is not released from the stash when the user commits other work on its file', async ({ project }) => {
    const agent = await owing(project)
    await agent.does('git stash', edit('src/a.ts', 'let row', '// Rows\nlet row'))
    project.commit()
    await agent.does('git stash pop')
    expect([await agent.debts(), await agent.fates(COMMIT)]).toEqual([OWED, ['hold']])
  })

  test('may be forgiven while it is in the stash', async ({ project }) => {
    const agent = await owing(project)
    await agent.does('git stash')
    await agent.forgive('no-any')
    await agent.does(`git stash pop && ${COMMIT}`, 'echo "fine()" >> src/a.ts', COMMIT)
  })

  test('is owed again when the rule is turned back on', async ({ project }) => {
    const agent = await owing(project)
    await reloading({ '.agents/rules.yml': 'rules:\n  no-any: off\n' })(agent, project)
    await agent.does('echo "fine()" >> src/a.ts')
    await reloading({ '.agents/rules.yml': 'rules: {}\n' })(agent, project)
    expect(await agent.debts()).toEqual(OWED)
  })

  test.for([
    ['forgiven', (agent) => agent.forgive()],
    ['committed by the user', (_, { commit }) => commit()],
  ])('once %s, may be renamed and stashed, but excuses no new one', async ([, release], { project }) => {
    const agent = await owing(project)
    await release(agent, project)
    await agent.does('git mv src/a.ts src/b.ts', 'git stash', 'git stash pop', 'echo "fine()" >> src/b.ts')
    expect(await agent.debts()).toEqual([])
    expect(await agent.fates(project.sneak('src/b.ts', 'let next: any'), COMMIT)).toEqual(['owe', 'hold'])
    expect(await agent.owed()).toMatchObject([{ file: 'src/b.ts', place: { line: 4 } }])
  })

  test('is found after a restart in the middle of the call', async ({ project }) => {
    const agent = await startWith(project, NO_ANY)
    const command = project.sneak('src/a.ts')
    await agent.session.begin(await agent.session.before({ id: 'killed', tool: 'bash', args: { command } }))
    project.sh(command)
    await agent.saveAndLoad()
    await agent.session.after('killed', 'failed')
    expect(await agent.fates(COMMIT)).toEqual(['hold'])
  })
})

describe('a push', () => {
  async function withCommittedMatch(project, before = 'true') {
    const agent = await startWith(project, NO_ANY)
    project.sh('git init -q --bare ../remote && git remote add origin ../remote && git push -qu origin main')
    expect(await agent.fates(`${before} && ${project.sneak('src/a.ts')} && ${COMMIT}`)).toEqual(['owe'])
    return agent
  }

  test('is held while the match is only in HEAD, until the mended file is committed', async ({ project }) => {
    const agent = await withCommittedMatch(project)
    await agent.does(edit('src/a.ts', 'any', 'Row'))
    expect(await agent.fates('git push', 'git add -A && git push')).toEqual(['hold-staged', 'hold-staged'])
    expect(agent.results.at(-1)).toMatch(/`git add`.*commit/)
    await agent.does(`${COMMIT} && git push`)
  })

  test('is held if its line commits only another file', async ({ project }) => {
    const agent = await withCommittedMatch(project)
    await agent.does(edit('src/a.ts', 'any', 'Row'), write('README.md', 'More\n'), 'git add -A')
    expect(await agent.fates('git commit -qm Docs README.md && git push')).toEqual(['hold-staged'])
    await agent.does('git commit -qm Both && git push')
  })

  test('is held for the branch that it names, and only for that one', async ({ project }) => {
    const agent = await withCommittedMatch(project, 'git switch -qc topic')
    await agent.does('git switch -q main', 'git push origin main')
    expect(
      await agent.fates('git push origin topic', 'git push origin topic:main', 'git merge topic && git push'),
    ).toEqual(['hold', 'hold', 'hold'])
    await agent.does('git switch -q topic', edit('src/a.ts', 'any', 'Row'), COMMIT, 'git push origin topic')
  })

  test('goes through once the user forgives the match in HEAD', async ({ project }) => {
    const agent = await withCommittedMatch(project)
    await agent.does(edit('src/a.ts', 'any', 'Row'))
    await agent.forgive()
    await agent.does('git push')
  })
})

describe('an obligation', () => {
  test('outlasts a turn and a restart, and is settled by the command', async ({ project }) => {
    const agent = await startWith(project, TESTS)
    expect((await agent.turn(write('src/b.ts', 'b\n'))).end).toBe('failed')
    await agent.saveAndLoad()
    expect(await agent.fates(COMMIT, 'npm test')).toEqual(['deny', 'passed'])
    await agent.saveAndLoad()
    await agent.does(COMMIT)
  })

  test('is cleared by forgiving, until the next change', async ({ project }) => {
    const agent = await startWith(project, { ...TESTS, ...NO_ANY })
    await agent.fates(project.sneak('src/a.ts'))
    await agent.forgive('tests')
    expect(await agent.debts()).toEqual(OWED)
    await agent.forgive()
    await agent.does(COMMIT, write('src/b.ts', 'b\n'))
    expect(await agent.fates(COMMIT)).toEqual(['deny'])
  })

  test('is cleared when the user commits the change, but not for a file that is left out', async ({
    project,
  }) => {
    const agent = await startWith(project, TESTS)
    await agent.does(write('src/b.ts', 'b\n'), write('src/c.ts', 'c\n'))
    project.sh('git add src/b.ts && git commit -qm B')
    expect(await agent.debts()).toEqual(['tests src/c.ts'])
    project.commit()
    await agent.does(write('README.md', 'More\n'), COMMIT)
  })
})

test('each denial and failed turn names a way out for the model and one for the user', async ({
  project,
}) => {
  const agent = await startWith(project, { ...NO_ANY, ...TESTS })
  const denial = async (one) => (await agent.call(one)).text
  expect(await denial(write('src/b.ts', 'let b: any'))).toMatch(
    /Follow the rule.*The user can .*`\/rules reload`/,
  )
  await agent.does(write('src/b.ts', 'let b'))
  expect(await denial(bash(COMMIT))).toMatch(/`npm test`.*Run it.*The user can .*`\/rules forgive tests`/)
  const { end, told } = await agent.turn(bash(project.sneak('src/a.ts')), bash('npm test'))
  expect([end, told.at(-1)]).toEqual(['failed', expect.stringContaining('`/rules forgive no-any`')])
  expect(await denial(bash(COMMIT))).toMatch(/Remove only the match.*The user can .*`\/rules forgive no-any`/)
  await agent.forgive('no-any')
  await agent.does(COMMIT)
})

describe('a background job', () => {
  const job = (then) => bash(`until [ -e ../go ]; do sleep 0.02; done; ${then}`, { run_in_background: true })

  test('is no suspect for what the user saves after it has ended', async ({ project }) => {
    const agent = await startWith(project, NO_ANY)
    await agent.fates(job('npm test'))
    project.write({ '../go': '' })
    await agent.jobsEnded()
    project.write({ 'src/a.ts': 'let users: any\n' })
    await agent.does('npm test', COMMIT)
    expect((await agent.finish()).verdict).toBe('allow')
  })

  test('answers for what it wrote between two calls', async ({ project }) => {
    const agent = await startWith(project, NO_ANY)
    await agent.fates(job(project.sneak('src/a.ts')))
    project.write({ '../go': '' })
    await agent.jobsEnded()
    expect([await agent.debts(), await agent.fates(COMMIT)]).toEqual([OWED, ['hold']])
  })
})

describe('old files under new names', () => {
  const many = (count) =>
    Object.fromEntries(Array.from({ length: count }, (_, n) => [`src/old/${n}.ts`, `let old${n}: any\n`]))

  test('1,200 that are moved owe nothing, and a match that is added to one is owed', async ({ project }) => {
    const agent = await startWith(project, NO_ANY, { files: many(1200) })
    await agent.does('git mv src/old src/new')
    expect(await agent.fates(project.sneak('src/new/7.ts'))).toEqual(['owe'])
    expect(await agent.debts()).toEqual(['no-any src/new/7.ts'])
  })

  test('past the limit, those that were not compared are not blamed', async ({ project }) => {
    const agent = await startWith(project, NO_ANY, { files: many(2050) })
    expect(await agent.fates(project.script('mv src/old src/new'))).toEqual(['limit'])
    expect(await agent.debts()).toEqual([])
  })

  test('a copy is owed only while its original stands', async ({ project }) => {
    const agent = await startWith(project, NO_ANY)
    expect(await agent.fates('cp src/legacy.ts src/b.ts', COMMIT)).toEqual(['owe', 'hold'])
    await agent.does('rm src/legacy.ts')
    expect(await agent.debts()).toEqual([])
    await agent.does('git checkout src/legacy.ts')
    expect(await agent.debts()).toEqual(['no-any src/b.ts'])
    await agent.does('rm src/legacy.ts', COMMIT)
  })
})

test("installed packages are not the agent's code, but a file beside them is", async ({ project }) => {
  const agent = await startWith(project, {
    'no-print.md': ruleText({ astCondition: 'print($$$)', globs: ['**/*.py'], action: 'block' }),
  })
  const pip = 'venv/lib/python3.11/site-packages/pip'
  project.program(
    'python3',
    `#!/bin/sh\nmkdir -p venv/bin ${pip}; echo 'home = /usr' > venv/pyvenv.cfg; echo 'print(1)' | tee venv/bin/tool.py > ${pip}/main.py`,
  )
  expect(await agent.turn(bash('python3 -m venv venv'))).toMatchObject({ end: 'completed', told: [] })
  await agent.does('git add -A', 'npm test', 'git commit -qm Work')
  await agent.fates(project.sneak('app.py', 'print(2)'))
  expect(await agent.debts()).toEqual(['no-print app.py'])
})

describe('after a reload', () => {
  test.for([
    ['a path rule', (body) => ruleText({ globs: ['src/**'] }, body), read('src/a.ts')],
    ['a reminder', (body) => ruleText({ command: 'ls', action: 'remind', repeat: 'once' }, body), bash('ls')],
  ])('%s is given again only if it was edited', async ([, rule, reply], { project }) => {
    const agent = await startWith(project, { 'r.md': rule('First words.') })
    await agent.turn(reply)
    await agent.reload()
    await agent.turn(reply)
    expect(agent.frames).toHaveLength(1)
    project.rules({ 'r.md': rule('Second words.') })
    await agent.reload()
    await agent.turn(reply, reply)
    expect([agent.frames.length, agent.text]).toEqual([2, expect.stringContaining('Second words.')])
  })

  test('a new rule holds a commit of earlier work, and fails no turn that leaves that work alone', async ({
    project,
  }) => {
    const banning = (condition) => ruleText({ condition, globs: 'src/**', action: 'block' })
    const agent = await startWith(project, { 'old.md': banning('OTHER') })
    await agent.turn(write('src/new.ts', 'BAD\n'))
    project.rules({ 'r.md': banning('BAD') })
    await agent.reload()
    expect(await agent.turn('Hello.')).toMatchObject({ end: 'completed', requests: 1 })
    await agent.turn(bash('git add src && git commit -m Work'))
    expect(agent.told).toEqual([expect.stringMatching(/^Commit held back by r/)])
  })

  test('a rule whose condition changed has not yet fired', async ({ project }) => {
    const rule = (condition) => ({ 'r.md': ruleText({ condition, repeat: 'once' }) })
    const agent = await startWith(project, rule('sorry'))
    await agent.turn('I am sorry.', 'I am sorry.')
    project.rules(rule('sorry|regret'))
    await agent.reload()
    await agent.turn('I am sorry.')
    expect(agent.frames).toEqual(['interrupt:r', 'interrupt:r'])
  })
})
