// Rules that would do nothing, and say nothing of it.
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect } from 'vitest'
import { inRepo } from '../../scripts/toolchain/shell.js'
import { writeFiles } from '../harness/files.js'
import { addSubmodule } from '../support/git.js'
import { rule, test } from '../support/hooked.js'

const problemsOf = (user, options) =>
  user
    .run('check --json', options)
    .json()
    .problems.map(({ severity, path, line, message }) => `${path}:${line}: ${severity}: ${message}`)

const rulesWith = (headers) => Object.fromEntries(headers.map((one, at) => [`${at}.md`, rule(one, 'Body.')]))

test('a name under agents has to be one that an agent has', ({ user }) => {
  user.write({ '.claude/agents/a.md': rule('name: Reviewer', 'Review.'), '.gemini/agents/writer.md': '' })
  writeFiles(user.home, {
    '.dsh/.agent-presets/mine/agent.cordis.yml': '',
    '.codex/config.toml': '[agents.tester]',
    '.agents/rules/global.md': rule('agents: elsewhere', 'Body.'),
  })
  const known = ['sub', 'ptc', 'Explore', 'review*', 'writer', 'mine', 'tester', 'kit:a', '"!scout"']
  user.rules(rulesWith(['name: a\nagents: [scout, main]', `agents: [${known}]`]))
  expect(problemsOf(user)).toEqual([expect.stringMatching(/0\.md:3: warning: No preset .* named scout/)])
})

describe('a glob that is meant as an absolute path', () => {
  const protecting = (glob) => `protect: true\nglobs: ['${glob}']`
  const fires = (user, path) => user.run(['test', '-r', '.agents/rules/0.md', '-p', path, 'x']).status === 0

  test.for([
    ['in the project', ({ project }) => join(project, 'db')],
    ['in the home folder', ({ home }) => join(home, 'notes')],
    ['elsewhere', () => '/opt/tool'],
    ["in a colleague's copy", ({ project }) => join(project, 'db'), '/Users/bo/code/project/db'],
    ["in a container's copy", ({ project }) => join(project, 'db'), '/workspaces/project/db'],
    ["in a colleague's home folder", ({ home }) => join(home, 'notes'), 'C:/Users/bo/notes'],
    ["after a shell's variable", ({ home }) => join(home, 'notes'), '$HOME/notes'],
    ["after an editor's variable", ({ project }) => join(project, 'db'), '${workspaceFolder}/db'],
  ])('%s gets a warning that names a glob which works', ([, folderOf, written], { user }) => {
    const file = join(folderOf(user), 'a.txt')
    user.rules(rulesWith([protecting(`${written ?? folderOf(user)}/**`)]))
    const problems = problemsOf(user)
    expect([problems, fires(user, file)]).toEqual([[expect.stringContaining(':3: warning')], false])
    user.rules(rulesWith([protecting(/Write (.+) instead/.exec(problems[0])[1])]))
    expect([problemsOf(user), fires(user, file)]).toEqual([[], true])
  })

  test('is told from a glob that starts at the root', ({ user }) => {
    user.write({ 'etc/a.conf': '' })
    const sound = ['/etc/**', '/docs/**', '/README.md', '!/tmp/**', './var/**', '$id/**'].map(protecting)
    user.rules(rulesWith([protecting('C:\\work\\**'), 'condition: x\nscope: tool(/usr/lib/**)', ...sound]))
    expect(problemsOf(user).map((line) => /\d\.md/.exec(line)[0])).toEqual(['0.md', '1.md'])
  })
})

test('a hookify file without .local is named, if hookify is a source', ({ user }) => {
  const text = rule('event: bash\npattern: sudo', 'No sudo.')
  user.write({ '.claude/hookify.a.md': text, '.claude/hookify.b.local.md': text, '.claude/CLAUDE.md': 'Hi' })
  expect(problemsOf(user)).toEqual([])
  user.write({ '.agents/rules.yml': 'sources: [hookify]' })
  expect(problemsOf(user)).toEqual([
    expect.stringMatching(/^\.claude\/hookify\.a\.md:1: warning: .* name it hookify\.a\.local\.md/),
  ])
})

describe("the outer project's rules", () => {
  const TOLD = /\.\.\/\.\.\/\.agents\/rules:1: .*is a submodule.*start in "\.\.\/\.\./

  test('are named in a submodule, by the command line and by a hook', async ({ user, claude }) => {
    const cwd = addSubmodule(user.home, user.project, 'libs/my lib')
    expect(problemsOf(user, { cwd })).toEqual([])
    user.rules({ 'a.md': 'Outer.' })
    expect(problemsOf(user, { cwd })).toEqual([expect.stringMatching(TOLD)])
    for (const command of ['scan', 'show', 'test x']) expect(user.run(command, { cwd }).stderr).toMatch(TOLD)
    const inside = claude.in(cwd)
    await inside.begin()
    expect(inside.shown).toEqual([expect.stringMatching(TOLD)])
    expect(problemsOf(user)).toEqual([])
  })

  test('are not named where they are linked, or in a worktree or a clone', ({ user }) => {
    user.rules({ 'a.md': 'Outer.' })
    const linked = addSubmodule(user.home, user.project, 'lib')
    mkdirSync(join(linked, '.agents'))
    symlinkSync(join(user.project, '.agents', 'rules'), join(linked, '.agents', 'rules'), 'junction')
    user.git('commit', '--quiet', '--message', 'Start')
    user.git('worktree', 'add', '--quiet', 'tree')
    user.git('init', '--quiet', 'clone')
    for (const folder of ['lib', 'tree', 'clone'])
      expect(problemsOf(user, { cwd: join(user.project, folder) })).toEqual([])
  })
})

test.for(['.agents', '.agents/rules', '.agents/rules/team'])(
  'a submodule at %s is named while it is not checked out',
  (path, { user }) => {
    for (const one of [path, 'lib', '.claude']) addSubmodule(user.home, user.project, one)
    user.git('submodule', 'absorbgitdirs')
    user.git('commit', '--quiet', '--message', 'Start')
    expect(problemsOf(user)).toEqual([])
    user.git('submodule', 'deinit', '--all', '--force')
    const problems = problemsOf(user)
    expect(problems).toEqual([
      expect.stringContaining(`${path}:1: warning: This submodule is not checked out`),
    ])
    expect(user.run('scan').stderr).toContain('not checked out')
    user.git(.../`git (.+)`/.exec(problems[0])[1].split(' '))
    expect(problemsOf(user)).toEqual([])
  },
)

test("the docs' rule for a call with type arguments passes its examples, which a plain pattern fails", ({
  user,
}) => {
  const docs = readFileSync(inRepo('docs', 'enforced-rules.md'), 'utf8')
  const text = docs
    .match(/(?<=```markdown\n)[^]*?(?=^```)/gm)
    .find((one) => one.includes('fetchJson<User>(u)'))
  user.rules({
    'docs.md': text,
    'plain.md': text.replace(/^astCondition:.*/m, 'astCondition: fetchJson($$$$$$)'),
  })
  expect(problemsOf(user)).toEqual(Array(3).fill(expect.stringMatching(/plain\.md:\d+: error.*<User>/)))
})
