// The host's part in path rules and on-demand rules. The logic is tested in tests/session/kinds.test.js.
import { join } from 'node:path'
import { expect } from 'vitest'
import { blocksIn, LONG_TASK, pathsIn, sharingTest as test, summariesOf } from '../support/e2e.js'
import {
  afterSubagent,
  banned,
  call,
  delegate,
  edit,
  fileIn,
  framesIn,
  lastFrames,
  play,
  read,
  ruleText,
  together,
  toolResults,
  turn,
  write,
} from '../support/enforcing.js'

const forPaths = (paths) => ruleText({ paths }, 'Path body.')
const onDemand = (header) =>
  ruleText({ trigger: 'model_decision', description: 'About releases', ...header }, 'Demand body.')

test('a reply is paused while it streams, so that the model sees a path rule before it creates a file', async ({
  box,
}) => {
  box.rules({ 'r.md': forPaths('src/**') })
  const { told } = await play(box, [{ ...write(join(box.project, 'src', 'new.ts'), 'first'), hold: true }])
  expect([box.model.requests.map(framesIn), fileIn(box, 'src/new.ts'), told]).toEqual([
    [[], ['path:r']],
    undefined,
    [],
  ])
})

test('a read brings a global path rule with its result, once, and again after compaction', async ({
  box,
}) => {
  box.globalRules({ 'r.md': forPaths('src/*.ts') })
  box.write({ 'src/a.ts': 'one', 'src/b.ts': '' })
  const session = await (await box.start()).create()
  expect(
    await turn(
      box,
      session,
      together(read('src/a.ts'), read('src/b.ts')),
      edit('src/a.ts', 'one', 'two'),
      LONG_TASK,
    ),
  ).toBe(3)
  expect(box.model.requests[1].messages.slice(-3).map(({ role }) => role)).toEqual(['tool', 'tool', 'user'])
  expect([lastFrames(box), fileIn(box, 'src/a.ts')]).toEqual([['path:r'], 'two'])
  expect((await summariesOf(session)).at(-1)).toBe('Path rule r for src/a.ts')
  await turn(box, session)
  await session.command('/compact')
  await turn(
    box,
    session,
    call('str_replace_editor', { command: 'view', path: join(box.project, 'src', 'a.ts') }),
  )
  expect(box.model.requests.slice(-2).map(framesIn)).toEqual([[], ['path:r']])
})

test('a read in the same reply does not let a change through, nor does a link or a late path', async ({
  box,
}) => {
  box.rules({ 'r.md': forPaths('src/**') })
  box.write({ 'src/a.ts': 'one', link: { link: 'src' } })
  const late = call('edit', { old_string: 'one', new_string: 'two', file_path: 'link/a.ts' })
  await play(box, [together(read('link/a.ts'), late)], { config: { ttsr: { enabled: false } } })
  expect([lastFrames(box), fileIn(box, 'src/a.ts')]).toEqual([['path:r'], 'one'])
})

test('listed rules are served by the rule tool from the frozen snapshot', async ({ box }) => {
  box.rules({
    'release.md': onDemand(),
    'api.md': forPaths('api/**'),
    'hidden.md': ruleText({ trigger: 'manual' }, 'Manual body.'),
  })
  function editThenAsk() {
    box.rules({ 'release.md': 'Changed.' })
    return together(
      ...[{ name: 'release' }, { name: 'hidden' }, { name: 1 }].map((args) => call('rule', args)),
    )
  }
  await play(box, [editThenAsk])
  const [first, second] = box.model.requests
  expect(first.tools).toContain('rule')
  expect(blocksIn(first)[0]).toContain('\n- api (api/**)\n- release: About releases\n</available_rules>')
  expect(first.text).not.toMatch(/(?:Demand|Path|Manual) body|- hidden/)
  expect(toolResults(second)).toEqual([
    'Demand body.',
    expect.stringContaining('api, release.'),
    expect.stringContaining('takes { "name": string }'),
  ])
  expect(second.body.tools).toEqual(first.body.tools)
})

test('agents limits a rule to the main agent or to subagents, and the rule tool with it', async ({ box }) => {
  box.rules({
    'main.md': onDemand({ agents: 'main' }),
    'sub.md': ruleText({ agents: 'sub' }),
    'guard.md': banned({ agents: 'sub' }),
  })
  const child = box.model.subagent('Child task', 'banned')
  await play(box, [{ text: 'banned', ...delegate('Child task') }, afterSubagent(child, 2)])
  const [[main], [sub, retry]] = [box.model.requests, child]
  expect(
    [main, sub].map((request) => [pathsIn(blocksIn(request)[0]), request.tools.includes('rule')]),
  ).toEqual([
    [[], true],
    [['.agents/rules/sub.md'], false],
  ])
  expect(framesIn(retry)).toEqual(['interrupt:guard'])
})

test("agents matches a preset's name, and the rule tool works under each preset", async ({ box }) => {
  box.rules({ 'r.md': onDemand({ agents: 'mini*' }) })
  const host = await box.start({ profile: 'web', config: { mode: 'system-prompt' } })
  await turn(box, await host.create({ preset: 'standard' }))
  await turn(box, await host.create({ preset: 'minimal' }), call('rule', { name: 'r' }))
  expect(box.model.requests.map(({ tools }) => tools.includes('rule'))).toEqual([false, true, true])
  expect(toolResults(box.model.requests[2])).toEqual(['Demand body.'])
})

test('frontmatter: ignore makes every file an always rule, with no built-in ones', async ({ box }) => {
  box.rules({ 'a.md': banned(), 'b.md': forPaths('*.ts'), 'c.md': ruleText('enabled: false\nglobs: *') })
  const { told } = await play(box, [write('a.ts', 'if (banned) clearTimeout(banned)')], {
    config: { frontmatter: 'ignore' },
  })
  expect(pathsIn(blocksIn(box.model.requests[0])[0])).toHaveLength(3)
  expect([lastFrames(box), told]).toEqual([[], []])
})
