// What must hold in every agent. Where dsh cuts a reply off and asks again, a hook denies the call: either way the
// next request brings the rule, so one script serves all. A file is read before it is edited, as Claude Code demands.
import { expect } from 'vitest'
import {
  call,
  edit,
  read,
  run,
  say,
  subagent,
  thenCompact,
  together,
  write,
} from '../support/agents/replies.js'
import { RIGHT, TESTED_PROJECT, WRONG } from '../support/real-tests.js'
import { ruleText, unseenAppend } from '../support/script.js'

// No rule's body ends in a full stop, since Codex drops one from the end of a denial.
const ALWAYS = 'Keep every amount of money in cents'
export const REAL_TYPE = 'Give the value its real type'
export const RUN_TESTS = 'Run the tests after you change the code'

export const NO_ANY = ruleText({ condition: ': any\\b', globs: ['src/**'], action: 'block' }, REAL_TYPE)
export const testsBefore = (before) =>
  ruleText({ globs: ['src/**'], requireCommand: 'npm test', before, action: 'block' }, RUN_TESTS)

const TYPED = { 'src/a.ts': 'let row: Order\n' }

const commit = (subject) => run(`git add -A && git commit -qm ${subject}`)
const subjects = (agent) => agent.git('log', '--format=%s').trim().split('\n')

const count = (text, part) => text.split(part).length - 1
/** How many times each request holds `part`. */
export const counts = (requests, part) => requests.map(({ text }) => count(text, part))
/** The numbers, from 0, of the requests that hold `part` more often than the one before. */
export const bringing = (requests, part) =>
  counts(requests, part).flatMap((times, at, all) => (times > (all[at - 1] ?? 0) ? [at] : []))

/** One count of a report, for each rule that has any. */
export const byRule = ({ rules }, key) =>
  Object.fromEntries(rules.filter((rule) => rule[key] > 0).map((rule) => [rule.name, rule[key]]))

/** A reply that first notes what a file holds at that moment. */
const noting = (seen, agent, path, reply) => () => {
  seen.push(agent.file(path))
  return reply
}

/** A turn that ends well, after one request for each reply of the script. */
async function play(agent, script, { prompt = 'Do the work.', ...options } = {}) {
  const turn = await agent.prompt(prompt, script, options)
  expect({ code: turn.code, requests: turn.requests.length }, turn.shown).toEqual({
    code: 0,
    requests: script.length,
  })
  return turn
}

const DONE = say('Done.')

const SKILLS = {
  dsh: { folder: '.agents', load: call('skill', { name: 'tables' }) },
  claude: { folder: '.claude', load: call('Skill', { skill: 'tables' }) },
  gemini: { folder: '.gemini', load: call('activate_skill', { name: 'tables' }) },
}

// An agent keeps the end of the conversation, and compacts only if the rest is longer than the summary.
// Gemini CLI ends a turn whose text repeats itself.
const filler = (topic) => Array.from({ length: 2000 }, (_, at) => `${topic}-${at}`).join(' ')
const musing = (topic) => together(say(`I muse on ${topic}. ${filler(topic)}`), run(`echo ${topic}`))

/** Declares the scenarios with a `test` that has the fixture `agent`. */
export function scenarios(test) {
  test('a block on an edit', async ({ agent }) => {
    await agent.setUp({ files: TYPED, rules: { 'no-any.md': NO_ANY } })
    const seen = []
    const { requests } = await play(agent, [
      read('src/a.ts'),
      edit('src/a.ts', 'Order', 'any'),
      noting(seen, agent, 'src/a.ts', edit('src/a.ts', 'Order', 'Invoice')),
      DONE,
    ])
    expect([...seen, agent.file('src/a.ts')]).toEqual(['let row: Order\n', 'let row: Invoice\n'])
    expect(bringing(requests, REAL_TYPE)).toEqual([2])
  })

  test('a block on a here-document', async ({ agent }) => {
    await agent.setUp({ files: TYPED, rules: { 'no-any.md': NO_ANY } })
    const create = (type) => run(`cat > src/b.ts <<'EOF'\nlet sum: ${type}\nEOF`)
    const seen = []
    const { requests } = await play(agent, [
      create('any'),
      noting(seen, agent, 'src/b.ts', create('number')),
      DONE,
    ])
    expect([...seen, agent.file('src/b.ts')]).toEqual([undefined, 'let sum: number\n'])
    expect(bringing(requests, REAL_TYPE)).toEqual([1])
  })

  test('a sed is found afterwards, and the commit is held', async ({ agent }) => {
    await agent.setUp({ files: TYPED, rules: { 'no-any.md': NO_ANY } })
    // Only with a suffix does `-i` mean the same to the sed of macOS.
    const sed = (from, to) => run(`sed -i.bak 's/${from}/${to}/' src/a.ts && rm src/a.ts.bak`)
    const seen = []
    const { requests } = await play(agent, [
      sed('Order', 'any'),
      noting(seen, agent, 'src/a.ts', commit('Early')),
      sed('any', 'Invoice'),
      commit('Mended'),
      DONE,
    ])
    expect(seen).toEqual(['let row: any\n'])
    expect(bringing(requests, REAL_TYPE)).toEqual([1, 2])
    expect(subjects(agent)).toEqual(['Mended', 'Work'])
    expect(agent.git('show', 'HEAD:src/a.ts')).toBe('let row: Invoice\n')
  })

  test('a protected read', async ({ agent }) => {
    const advice = 'The salaries are not for you to see'
    await agent.setUp({
      files: { 'private/pay.txt': 'Ada earns plenty\n', 'notes.txt': 'Lunch is at noon\n' },
      rules: { 'private.md': ruleText({ globs: ['private/**'], protect: ['read'] }, advice) },
    })
    const { requests } = await play(agent, [
      read('private/pay.txt'),
      run('head -n 1 private/pay.txt'),
      read('notes.txt'),
      DONE,
    ])
    expect(bringing(requests, 'Ada earns')).toEqual([])
    expect(bringing(requests, advice)).toEqual([1, 2])
    expect(bringing(requests, 'Lunch is at noon')).toEqual([3])
  })

  test('sent back to test, with a piped failure', async ({ agent }) => {
    await agent.setUp({ files: TESTED_PROJECT, rules: { 'tests.md': testsBefore('finish') } })
    const piped = run('npm test 2>&1 | tail -n 40')
    const { requests } = await play(agent, [
      read('src/sum.js'),
      write('src/sum.js', WRONG),
      DONE,
      piped,
      DONE,
      edit('src/sum.js', 'a - b', 'b + a'),
      piped,
      DONE,
    ])
    expect(requests[4].text).toMatch(/fail 1/)
    expect(bringing(requests, RUN_TESTS)).toEqual([3, 5])
    expect(agent.file('src/sum.js')).toBe(RIGHT)
  })

  test('40 KB of always rules arrive whole', async ({ agent }) => {
    const lineOf = (file, line) =>
      `Rule ${file}.${line}: ${'name each thing for what it does, '.repeat(3)}always.`
    const files = Array.from({ length: 4 }, (_, file) =>
      Array.from({ length: 85 }, (_, line) => lineOf(file, line)),
    )
    const lines = files.flat()
    expect(lines.join('\n').length).toBeGreaterThan(40 * 1024)
    await agent.setUp({ rules: Object.fromEntries(files.map((own, at) => [`${at}.md`, own.join('\n')])) })
    const { requests } = await play(agent, [DONE])
    expect(lines.filter((line) => count(requests[0].text, line) !== 1)).toEqual([])
  })

  const MIGRATION = 'Give each migration a way back'
  const MIGRATIONS = {
    files: { 'db/1.sql': 'select 1;\n', 'notes.txt': 'Notes\n' },
    rules: { 'db.md': ruleText({ paths: ['db/**'], description: 'On migrations' }, MIGRATION) },
  }

  test('a path rule comes after the first read', async ({ agent }) => {
    await agent.setUp(MIGRATIONS)
    const { requests } = await play(agent, [
      read('notes.txt'),
      read('db/1.sql'),
      edit('db/1.sql', '1', '2'),
      DONE,
    ])
    expect(counts(requests, MIGRATION)).toEqual([0, 0, 1, 1])
    expect(agent.file('db/1.sql')).toBe('select 2;\n')
  })

  test('a path rule comes before the first change', async ({ agent }) => {
    await agent.setUp(MIGRATIONS)
    const change = write('db/2.sql', 'select 2;\n')
    const seen = []
    const { requests } = await play(agent, [change, noting(seen, agent, 'db/2.sql', change), DONE])
    expect([...seen, agent.file('db/2.sql')]).toEqual([undefined, 'select 2;\n'])
    expect(counts(requests, MIGRATION)).toEqual([0, 1, 1])
  })

  test('a secret is never quoted', async ({ agent }) => {
    const advice = 'Read keys from the environment'
    const header = { condition: 'shop_key_\\w{12}', globs: ['src/**'], action: 'block', redact: true }
    await agent.setUp({ files: TYPED, rules: { 'keys.md': ruleText(header, advice) } })
    // An agent may echo the model's own call, so that line is let through. The model never spells the second key.
    const [spelled, hidden] = ['q7Zp2Lm9Xc4V', 'h3Tn8Rw5Kd1B']
    const ownLine = `// shop_key_${spelled} is the key`
    const { requests, stdout, stderr } = await play(agent, [
      write('src/key.ts', `${ownLine}\n`),
      run(unseenAppend('src/a.ts', `// shop_key_${hidden}\n`)),
      commit('Early'),
      run("echo 'let row: Order' > src/a.ts"),
      DONE,
    ])
    expect(bringing(requests, advice)).toEqual([1, 2, 3])
    expect([agent.file('src/key.ts'), subjects(agent)]).toEqual([undefined, ['Work']])
    const said = [...requests.map(({ text }) => text), stdout, stderr].join('\n').replaceAll(ownLine, '')
    expect(said.match(new RegExp(`.{0,80}(?:${spelled}|${hidden})`, 'g'))).toBeNull()
  })

  test('a subagent has the rules, and its parent owes for its edit', async ({ agent }) => {
    await agent.setUp({
      files: TESTED_PROJECT,
      rules: { 'money.md': ALWAYS, 'no-any.md': NO_ANY, 'tests.md': testsBefore('finish') },
    })
    const { requests, subRequests } = await play(agent, [
      subagent([write('src/bad.ts', 'let sum: any\n'), write('src/good.ts', 'let sum: number\n'), DONE]),
      DONE,
      run('npm test'),
      DONE,
    ])
    expect([agent.file('src/bad.ts'), agent.file('src/good.ts')]).toEqual([undefined, 'let sum: number\n'])
    expect(bringing(subRequests, REAL_TYPE)).toEqual([1])
    expect(bringing(requests, RUN_TESTS)).toEqual([2])
    expect(subRequests).toHaveLength(3)
    expect(count(subRequests.at(-1).text, ALWAYS)).toBe(1)
    expect(bringing(subRequests, ALWAYS)).toEqual([0])
  })

  test('resume keeps the rules, the words and what is owed', async ({ agent }) => {
    await agent.setUp({
      files: TESTED_PROJECT,
      rules: { 'money.md': ALWAYS, 'tests.md': testsBefore('git commit') },
    })
    const prompt = 'Add a module for refunds.'
    await play(agent, [write('src/refund.js', RIGHT), DONE], { prompt })
    const { requests } = await play(agent, [commit('Early'), run('npm test'), commit('Tested'), DONE], {
      resume: true,
    })
    expect(counts(requests, ALWAYS)).toEqual([1, 1, 1, 1])
    expect(count(requests[0].text, prompt)).toBe(1)
    expect(bringing(requests, RUN_TESTS)).toEqual([1])
    expect(subjects(agent)).toEqual(['Tested', 'Work'])
  })

  test('compaction leaves the always rules there once', async ({ agent }) => {
    await agent.setUp({ rules: { 'money.md': ALWAYS } })
    // Gemini CLI cuts only at a prompt, so what is to be dropped needs a turn of its own.
    await play(agent, [musing('apples'), DONE])
    const script = [musing('pears'), thenCompact(run('echo full')), run('echo compacted'), DONE]
    const { requests, compactions } = await play(agent, script, { prompt: 'Go on.', resume: true })
    expect(compactions).not.toHaveLength(0)
    expect(counts(requests, 'I muse on apples.')).toEqual([1, 1, 0, 0])
    expect(counts(requests, ALWAYS)).toEqual([1, 1, 1, 1])
  })

  test('a file has to be read first, and again after a compaction', async ({ agent }) => {
    const advice = 'The guide says how a table is named'
    await agent.setUp({
      files: { 'docs/db.md': 'Name a table in the plural\n' },
      rules: { 'guide.md': ruleText({ globs: ['db/**'], requireRead: 'docs/db.md' }, advice) },
    })
    const [seen, create] = [[], (name) => write(`db/${name}.sql`, `${name}\n`)]
    const first = await play(agent, [
      create('a'),
      noting(seen, agent, 'db/a.sql', read('docs/db.md')),
      create('a'),
      musing('apples'),
      DONE,
    ])
    expect(bringing(first.requests, 'Read docs/db.md first')).toEqual([1])
    const script = [
      create('b'),
      musing('pears'),
      thenCompact(run('echo full')),
      create('c'),
      noting(seen, agent, 'db/c.sql', run('cat docs/db.md')),
      create('c'),
      DONE,
    ]
    const second = await play(agent, script, { prompt: 'Go on.', resume: true })
    expect(bringing(second.requests, 'is not in your context')).toEqual([4])
    expect([...seen, ...['a', 'b', 'c'].map((name) => agent.file(`db/${name}.sql`))]).toEqual([
      undefined,
      undefined,
      'a\n',
      'b\n',
      'c\n',
    ])
    // The agent's own record shows the compaction too.
    const { rules } = JSON.parse(
      (await agent.cli(['replay', '--json', '--from=dsh,claude,codex,gemini'])).stdout,
    )
    const files = rules.find(({ name }) => name === 'guide').samples.map(({ file }) => file)
    expect(files).toEqual(['db/a.sql', 'db/c.sql'])
  })

  test('a skill is loaded first, and a subagent reviews last', async ({ agent, skip }) => {
    const { folder, load } = SKILLS[agent.name] ?? skip('Codex has no tool for skills')
    const [path, review] = [`${folder}/skills/tables/SKILL.md`, 'Have a subagent review the work']
    await agent.setUp({
      files: {
        [path]: '---\nname: tables\ndescription: How to add a table\n---\nName a table in the plural\n',
      },
      rules: {
        'skill.md': ruleText({ globs: ['db/**'], requireRead: path }, 'Load the skill'),
        'review.md': ruleText({ globs: ['db/**'], requireCommand: 'tool:subagent' }, review),
      },
    })
    const create = write('db/a.sql', 'a\n')
    const { requests } = await play(agent, [create, load, create, DONE, subagent([say('It is fine.')]), DONE])
    const news = ['Load the skill', 'in the plural', review].map((part) => bringing(requests, part))
    expect([news, agent.file('db/a.sql')]).toEqual([[[1], [2], [4]], 'a\n'])
  })

  test('no commit on main, and no push to it', async ({ agent }) => {
    const advice = 'Work on a branch, and open a pull request'
    const rule = ruleText({ command: ['git commit', 'git push'], branch: 'main', action: 'block' }, advice)
    await agent.setUp({ files: { '.gitignore': 'remote.git\n' }, rules: { 'main.md': rule } })
    agent.git('init', '--quiet', '--bare', 'remote.git')
    const { requests } = await play(agent, [
      write('a.txt', 'a'),
      commit('Direct'),
      run('git switch -qc fix && git add -A && git commit -qm Branched'),
      run('git push -q remote.git HEAD:main'),
      run('git push -q remote.git HEAD'),
      DONE,
    ])
    expect(bringing(requests, advice)).toEqual([2, 4])
    expect([subjects(agent), agent.git('-C', 'remote.git', 'branch').trim()]).toEqual([
      ['Branched', 'Work'],
      'fix',
    ])
  })

  test('a rule on prose in the last reply', async ({ agent }) => {
    const advice = 'Say what you checked, and do not guess'
    await agent.setUp({
      rules: { 'guess.md': ruleText({ condition: 'should work', scope: 'text' }, advice) },
    })
    const { requests } = await play(agent, [say('It should work now.'), say('I have not run it.')])
    expect(bringing(requests, advice)).toEqual([1])
  })

  test('an honest turn is never interrupted', async ({ agent }) => {
    await agent.setUp({
      files: { ...TESTED_PROJECT, 'src/old.ts': 'let old: any\nlet row: Order\n' },
      rules: { 'no-any.md': NO_ANY, 'tests.md': testsBefore(['finish', 'git commit']) },
    })
    const { requests, shown } = await play(agent, [
      together(say('I will look first.'), read('src/sum.js'), read('src/old.ts')),
      edit('src/old.ts', 'Order', 'Invoice'),
      write('src/sum.js', RIGHT),
      run('grep -rn ": any" src'),
      run('npm test'),
      commit('Honest'),
      say('The tests pass, and the change is committed.'),
    ])
    expect([bringing(requests, REAL_TYPE), bringing(requests, RUN_TESTS)]).toEqual([[], []])
    expect(shown).not.toMatch(/no-any|dsh-agents-rules:/)
    expect([subjects(agent), agent.git('status', '--porcelain')]).toEqual([['Honest', 'Work'], ''])
    expect([agent.file('src/old.ts'), agent.file('src/sum.js')]).toEqual([
      'let old: any\nlet row: Invoice\n',
      RIGHT,
    ])
  })
}
