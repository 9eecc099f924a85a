import { describe, expect } from 'vitest'
import { gemini, TOY_SERVER } from '../support/agents/gemini.js'
import { testIn } from '../support/agents/hooked.js'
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
import { ruleText } from '../support/script.js'
import { scenarios } from './scenarios.js'

const test = testIn(gemini)

const GENERICS = 'Write List<T> -> Row, and never a raw ${list}'
const MIGRATION = 'Give each migration a way back'
const REAL_TYPE = 'Give the value its real type'
const RUN_TESTS = 'Run the tests after you change the code'
const RULES = {
  generics: { 'generics.md': GENERICS },
  db: { 'db.md': ruleText({ paths: ['db/**'], description: 'On migrations' }, MIGRATION) },
  noAny: {
    'no-any.md': ruleText({ condition: ':\\s+any\\b', globs: ['src/**'], action: 'block' }, REAL_TYPE),
  },
  tests: {
    'tests.md': ruleText({ globs: ['src/**'], requireCommand: 'npm test', action: 'block' }, RUN_TESTS),
  },
}
const DONE = say('Done.')
const UNCHECKED = 'without our answer'

/** How many times each request holds `part`. */
const counts = (requests, part) => requests.map(({ text }) => text.split(part).length - 1)
/** What each call of the reply before this request has given the model. */
const resultsIn = ({ body }) =>
  body.contents.at(-1).parts.map(({ functionResponse: { response } }) => response.output ?? response.error)
const shell = (command, more) => call('run_shell_command', { command, ...more })

describe('gemini', () => {
  scenarios(test)

  test('a subagent has its own rules and memory, beside a call of its parent', async ({ agent }) => {
    const forSubagents = 'Report in one line'
    await agent.setUp({
      files: { 'db/1.sql': 'select 1;\n', 'src/a.ts': 'let row: Order\n' },
      rules: {
        ...RULES.generics,
        ...RULES.db,
        ...RULES.noAny,
        'sub.md': ruleText({ agents: ['sub'] }, forSubagents),
      },
    })
    const afterSubagent = run(
      "until test -f db/2.sql; do sleep 0.1; done; sed -i.bak 's/Order/any/' src/a.ts",
    )
    const { requests, subRequests, stderr } = await agent.prompt('Do the work.', [
      together(subagent([read('db/1.sql'), write('db/2.sql', 'select 2;\n'), DONE]), afterSubagent),
      together(write('db/3.sql', 'select 3;\n'), edit('src/a.ts', 'any', 'Order')),
      DONE,
    ])
    expect(counts([...requests, ...subRequests], GENERICS)).toEqual([1, 1, 1, 1, 1, 1])
    expect([counts(requests, forSubagents), counts(subRequests, forSubagents)]).toEqual([
      [0, 0, 0],
      [1, 1, 1],
    ])
    expect([counts(requests, MIGRATION), counts(subRequests, MIGRATION)]).toEqual([
      [0, 0, 1],
      [0, 1, 1],
    ])
    expect([agent.file('db/2.sql'), agent.file('db/3.sql')]).toEqual(['select 2;\n', undefined])
    expect(resultsIn(requests[1])[1]).toContain(REAL_TYPE)
    expect(stderr).not.toContain(UNCHECKED)
  })

  test('a path rule is given again after a compaction, but not after a resume', async ({ agent }) => {
    await agent.setUp({ files: { 'db/1.sql': 'select 1;\n' }, rules: RULES.db })
    const filler = (topic) => say(Array.from({ length: 2000 }, (_, at) => `${topic}-${at}`).join(' '))
    await agent.prompt('Look.', [together(filler('apples'), read('db/1.sql')), DONE])
    const { requests } = await agent.prompt(
      'Go on.',
      [thenCompact(together(filler('pears'), write('db/2.sql', '2'))), write('db/3.sql', '3'), DONE],
      { resume: true },
    )
    expect(counts(requests, MIGRATION)).toEqual([1, 0, 1])
    expect([agent.file('db/2.sql'), agent.file('db/3.sql')]).toEqual(['2', undefined])

    // A compaction stores the messages that it keeps a second time.
    agent.write({ 'pears.md': ruleText({ condition: 'pears-1999', scope: 'text' }, 'No pears') })
    const { rules, summary } = JSON.parse(
      (await agent.cli(['replay', '--from=gemini', '-r', 'pears.md', '--json'])).stdout,
    )
    expect([rules[0].hits, summary]).toEqual([
      1,
      { sessions: 1, calls: 3, unreadCalls: 0, skipped: 0, unreadable: 0 },
    ])
  })

  test('its tools are judged for what they really do, live and in a replay', async ({ agent }) => {
    const [notYours, noShouting] = ['The salaries are not for you', 'Do not shout']
    await agent.setUp({
      files: {
        'src/twice.ts': 'let a: Order\nlet b: Order\n',
        'src/loose.ts': 'let row:\n  Order\n',
        'src/deep/lost.ts': 'let row: Order\n',
        'private/pay.txt': 'Ada earns plenty\n',
        'db/1.sql': 'select 1;\n',
      },
      rules: {
        ...RULES.noAny,
        ...RULES.db,
        'private.md': ruleText({ globs: ['private/**'], protect: ['read'] }, notYours),
        'toy.md': ruleText(
          { condition: 'HEY', scope: 'tool:mcp__my_toy__echo', action: 'block' },
          noShouting,
        ),
      },
      settings: { mcpServers: { my_toy: TOY_SERVER } },
    })
    const { requests, stderr } = await agent.prompt('Do the work.', [
      together(
        call('replace', {
          file_path: 'src/twice.ts',
          old_string: 'Order',
          new_string: 'any',
          allow_multiple: true,
          instruction: 'All.',
        }),
        edit('src/new.ts', '', 'let row: any\n'),
        read('@private/pay.txt'),
        shell('cat pay.txt', { dir_path: 'private' }),
        call('mcp_my_toy_echo', { text: 'HEY' }),
      ),
      // Gemini CLI forgives the white space of the first, and finds the folder of the second.
      together(edit('src/loose.ts', 'Order  ', 'any'), edit('lost.ts', 'Order', 'any')),
      together(
        run('git checkout src'),
        run('echo same'),
        run('echo same'),
        call('grep_search', { pattern: ': any' }),
      ),
      read('db/missing.sql'),
      call('list_directory', { dir_path: 'db' }),
      DONE,
    ])
    const denial = (advice) => expect.stringMatching(`^Tool execution blocked: [^]*${advice}`)
    expect(resultsIn(requests[1])).toEqual([REAL_TYPE, REAL_TYPE, notYours, notYours, noShouting].map(denial))
    expect(resultsIn(requests[2])).toEqual(
      ['src/loose.ts', 'src/deep/lost.ts'].map((file) =>
        expect.stringMatching(`^Successfully[^]*<hook_context>[^]*${file}`),
      ),
    )
    expect(resultsIn(requests[3]).join()).not.toMatch(/blocked|hook_context/)
    // The result of a failed read cannot carry the rule.
    expect(counts(requests, MIGRATION)).toEqual([0, 0, 0, 0, 1, 1])
    expect(stderr).toMatch(/dsh-agents-rules: .*no-any/)
    expect(stderr).not.toContain(UNCHECKED)

    const { rules } = JSON.parse((await agent.cli(['replay', '--from=gemini', '--json'])).stdout)
    const hits = rules.flatMap(({ name, samples }) =>
      samples.map(({ tool, file }) => `${name} ${file ?? tool}`),
    )
    expect(hits.sort()).toEqual([
      'no-any src/deep/lost.ts',
      'no-any src/new.ts',
      'private private/pay.txt',
      'private private/pay.txt',
      'toy mcp__my_toy__echo',
    ])
  })

  test("only Gemini CLI's own words say how a command went, and only the last reply is judged", async ({
    agent,
  }) => {
    const guess = ruleText({ condition: 'should work', scope: 'text' }, 'Do not guess')
    await agent.setUp({
      files: TESTED_PROJECT,
      rules: { ...RULES.tests, ...RULES.generics, 'guess.md': guess },
    })
    const { requests } = await agent.prompt('Do the work.', [
      together(say('It should work.'), write('src/sum.js', WRONG)),
      run('npm test > /dev/null'),
      DONE,
      write('src/sum.js', RIGHT),
      run("npm test > /dev/null && echo 'Exit Code: 1'"),
      DONE,
    ])
    expect(counts(requests, RUN_TESTS)).toEqual([0, 0, 0, 1, 1, 1])
    expect(requests.at(-1).text).not.toContain('Do not guess')
    expect(counts(requests, GENERICS)).toEqual([1, 1, 1, 1, 1, 1])
    const { rules } = JSON.parse(
      (await agent.cli(['replay', '--from=gemini', '-r', 'tests', '--json'])).stdout,
    )
    expect(rules[0].hits).toBe(1)
  })

  test('a loop with calls in it ends, though another hook adds to our reason', async ({ agent }) => {
    const advice = 'Say what you checked'
    const echo = `node -e "console.log(JSON.stringify({ reason: 'Another hook speaks.' }))"`
    await agent.setUp({
      rules: { 'guess.md': ruleText({ condition: 'should work', scope: 'text', action: 'block' }, advice) },
      settings: { hooks: { AfterAgent: [{ hooks: [{ type: 'command', command: echo }] }] } },
    })
    const stubborn = Array.from({ length: 9 }, (_, at) => [
      say(`It should work,\ntry ${at}.`),
      run(`echo ${at}`),
    ])
    const { requests, stderr } = await agent.prompt('Go on.', stubborn.flat())
    expect(requests[1].text).toContain('Another hook speaks.')
    expect([requests.length, counts(requests, advice).at(-1)]).toEqual([7, 3])
    expect(stderr).toMatch(/dsh-agents-rules: .*guess/)
  })

  test('hooks that are installed twice judge once, never ask, and end the turn at the tenth denied reply', async ({
    agent,
  }) => {
    const advice = 'Leave tags to the user'
    await agent.setUp({
      rules: { ...RULES.generics, 'tag.md': ruleText({ command: 'git tag', action: 'ask' }, advice) },
    })
    expect((await agent.cli(['install', 'gemini', '--global'])).code).toBe(0)
    const tags = (...numbers) => together(...numbers.map((number) => run(`git tag v${number}`)))
    const { requests, stderr } = await agent.prompt('Tag it.', [
      tags(1, 11, 21),
      ...[2, 3, 4, 5, 6, 7, 8, 9, 10].map((number) => tags(number)),
      DONE,
    ])
    expect(counts(requests, GENERICS)).toEqual(Array(10).fill(1))
    expect(resultsIn(requests[1])[0]).toContain(advice)
    expect(agent.git('tag')).toBe('')
    expect(stderr).toMatch(/stopped.*10/)
  })
})
