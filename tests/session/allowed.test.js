// `allowCommand` beside other conditions than `protect`, and what `{name}` and `{dir}` make a session owe.
import { describe, expect } from 'vitest'
import { inEnglish } from '../../src/messages/index.ts'
import { edit, ruleText, test, write } from '../support/agent.js'

describe('allowCommand', () => {
  async function start(project, header) {
    project.program('generate', '#!/bin/sh\necho "let made$$: any" >> src/a.ts')
    const rule = ruleText({ globs: 'src/**', allowCommand: 'generate', action: 'block', ...header })
    return project.start({ rules: { 'r.md': rule }, files: { 'src/a.ts': 'let a\n' } })
  }
  const NO_ANY = { condition: ': any' }

  test("the command's matches stay allowed when the agent edits the file later", async ({ project }) => {
    const agent = await start(project, NO_ANY)
    await agent.does('generate', edit('src/a.ts', 'let a', 'let b'), 'git commit -qam Made')
    expect(await agent.debts()).toEqual([])
    expect(await agent.fates(edit('src/a.ts', 'let b', 'let b: any'), project.sneak('src/a.ts'))).toEqual([
      'deny',
      'owe',
    ])
  })

  test("the command does not excuse the agent's own match, and only that match is owed", async ({
    project,
  }) => {
    const agent = await start(project, NO_ANY)
    expect(await agent.fates(project.sneak('src/a.ts'), 'generate', 'git commit -qam Made')).toEqual([
      'owe',
      'passed',
      'hold',
    ])
    await agent.does(edit('src/a.ts', 'sneaked: any', 'sneaked'), 'git commit -qam Made')
  })

  test('a match that the agent moves is still old', async ({ project }) => {
    const agent = await start(project, NO_ANY)
    project.commit({ 'src/a.ts': 'let a\nlet old: any\n' })
    await agent.does(edit('src/a.ts', 'let old: any\n', ''), write('src/b.ts', 'let old: any\n'))
  })

  test('the command may remove what has to stay', async ({ project }) => {
    const agent = await start(project, { removed: 'let\\b', allowCommand: 'rm' })
    expect(await agent.fates(write('src/a.ts', ''), 'rm src/a.ts')).toEqual(['deny', 'passed'])
    expect(await agent.debts()).toEqual([])
  })

  test.for(['removed', 'changed'])(
    'under %s, the command does not excuse an earlier removal',
    async (key, { project }) => {
      const agent = await start(project, { [key]: 'let a\\b' })
      expect(await agent.fates(project.script('echo > src/a.ts'), 'generate')).toEqual(['owe', 'passed'])
      expect(await agent.debts()).toEqual(['r src/a.ts'])
      await agent.does(project.sneak('src/a.ts', 'let a'))
      expect(await agent.debts()).toEqual([])
    },
  )

  test("the command's changes set off no obligation, and hide none of the agent's", async ({ project }) => {
    const agent = await start(project, { requireCommand: 'pwd' })
    await agent.does('generate')
    expect(await agent.debts()).toEqual([])
    await agent.does(edit('src/a.ts', 'let a', 'let b'), 'generate')
    expect(await agent.debts()).toEqual(['r src/a.ts'])
    await agent.does('pwd', 'generate')
    expect(await agent.debts()).toEqual([])
  })
})

describe('partners', () => {
  const start = (project, header, files = {}) =>
    project.start({ rules: { 'r.md': ruleText({ globs: 'src/**', action: 'block', ...header }) }, files })

  test('each file owes its own partner, and one denial names them all', async ({ project }) => {
    const agent = await start(project, { requireChange: '{dir}/{name}.test.ts', before: 'git commit' })
    await agent.does(
      ...['src/a.ts', 'src/x/a.ts', 'src/b.ts', 'src/b.test.ts'].map((path) => write(path, path)),
    )
    expect(await agent.debts()).toEqual(['r src/a.ts', 'r src/x/a.ts'])
    const { text } = await agent.call('bash', { command: 'git commit -m Work' })
    expect(text).toMatch(/src\/a\.test\.ts has to change[^]*src\/x\/a\.test\.ts has to change/)
    await agent.does(write('src/a.test.ts', 'test'), 'rm src/x/a.ts')
    expect(await agent.debts()).toEqual([])
  })

  test('a partner that a script changes is seen, wherever it is', async ({ project }) => {
    const files = { 'src/a.py': 'a\n', 'tests/unit/test_a.py': 'a\n' }
    const agent = await start(project, { requireChange: 'tests/**/test_{name}.py' }, files)
    await agent.does(write('src/a.py', 'b'), project.sneak('tests/unit/test_a.py'))
    expect(await agent.debts()).toEqual([])
  })

  test("in a package's rule, the globs and {dir} are taken from the package", async ({ project }) => {
    const rule = ruleText({ globs: 'src/**', requireChange: 'test/{dir}/{name}.ts' })
    const agent = await project.start({ files: { 'web/.agents/rules/r.md': rule } })
    await agent.does(write('web/src/a.ts', 'a'))
    expect(inEnglish((await agent.owed())[0].owing.lack)).toBe('web/test/src/a.ts has not changed')
    await agent.does(write('web/test/src/a.ts', 'test'))
    expect(await agent.debts()).toEqual([])
  })

  test("a secret in a file's name is not repeated in its partner's", async ({ project }) => {
    project.rules({ 'secret.md': ruleText({ condition: 'sk-\\d+', redact: true, action: 'remind' }) })
    const agent = await start(project, { requireChange: 'docs/{name}.md' })
    await agent.call(write('src/sk-123.ts', 'a'))
    expect([(await agent.finish()).verdict, agent.text.includes('sk-123.md')]).toEqual(['send-back', false])
  })
})

test("a package's rule advises its command from the package", async ({ project }) => {
  const agent = await project.start({
    files: { 'web/.agents/rules/r.md': ruleText({ requireCommand: 'ls {path}' }) },
  })
  await agent.does(write('web/a.py', 'a'))
  expect((await agent.owed())[0].owing.remedy).toContain('From web, that is `ls a.py`.')
  await agent.does('cd web && ls a.py')
  expect(await agent.debts()).toEqual([])
})

test("a message's file that a script may rewrite first is not judged by its old text", async ({
  project,
}) => {
  const rule = ruleText({
    command: { run: 'git commit', without: { '--message': '^fix: ' } },
    action: 'block',
  })
  const { session } = await project.start({ rules: { 'r.md': rule }, files: { 'note.txt': 'wip' } })
  const verdictOn = async (command) =>
    (await session.before({ id: command, tool: 'bash', args: { command } })).verdict
  expect(await verdictOn('git commit -F note.txt')).toBe('deny')
  expect(
    await verdictOn(`python3 -c "open('note.txt', 'w').write('fix: a')" && git commit -F note.txt`),
  ).toBe('allow')
})

test("cwd follows a call's folder, and in a package's rule it is taken from the package", async ({
  project,
}) => {
  const rule = ruleText({ command: 'ls', cwd: '.', action: 'block' })
  const agent = await project.start({ files: { 'web/.agents/rules/r.md': rule, 'web/src/a.ts': '' } })
  const inFolder = (workdir) => ({ calls: [{ name: 'bash', args: { command: 'ls', workdir } }] })
  expect(await agent.fates(inFolder('web'), inFolder('web/src'), 'ls', 'cd web && ls')).toEqual([
    'deny',
    'passed',
    'passed',
    'deny',
  ])
  expect(agent.results[0]).toContain('The rule holds for the folder `web`.')
})
