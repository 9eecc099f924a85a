import { expect } from 'vitest'
import { test } from '../support/cli.js'
import { ruleText } from '../support/rule-text.js'

const SECRET = 'sk-live-12345'

test.for([
  'scan -r other.md',
  'scan -r other',
  'test -r other --file a.ts',
  'scan -r other.md --json',
  'scan -r other.md --changed',
  'test -r other.md --file a.ts',
  'test -r other.md --file a.ts --json',
])(
  "%s withholds what the project's rules call secret, and reports only its own rule",
  (command, { user }) => {
    user.rules({ 'keys.md': ruleText({ condition: 'sk-live-\\d+', redact: true }) })
    user.rules({ 'other.md': ruleText({ condition: 'let token.*' }) })
    user.git('add', '.')
    user.git('commit', '-m', 'Rules')
    user.write({ 'other.md': ruleText({ condition: 'let token.*' }), 'a.ts': `let token = '${SECRET}'\n` })
    const { stdout, stderr } = user.run(command)
    expect(stdout).toContain('other')
    expect(stdout + stderr).not.toMatch(new RegExp(`${SECRET}|keys`))
  },
)

test('a line with no secret is still quoted', ({ user }) => {
  user.rules({ 'keys.md': ruleText({ condition: 'sk-live-\\d+', redact: true }) })
  user.write({ 'other.md': ruleText({ condition: 'let token.*' }), 'a.ts': 'let token = fromVault()\n' })
  for (const command of ['scan -r other.md a.ts', 'test -r other.md --file a.ts'])
    expect(user.run(command).stdout).toContain('fromVault')
})

/** The rules that each command reports, given `-r rule`, in a project whose one commit adds `a.ts`. */
function reported(user, rule) {
  const json = (command) => user.run(`${command} --json -r ${rule}`).json()
  return [
    json('test --file a.ts').triggered,
    json('scan').files.flatMap(({ matches }) => matches),
    json('replay --from git').rules.filter(({ hits }) => hits > 0),
  ].map((rules) => rules.map(({ path }) => path))
}

const BANS = ruleText({ condition: 'banned' })

test.for([
  ['a rule', 'mine', { '.agents/rules/mine.md': BANS }, '.agents/rules/mine.md'],
  [
    'a rule that is off',
    'mine',
    { '.agents/rules/mine.md': BANS, '.agents/rules.yml': 'rules: { mine: off }' },
    '.agents/rules/mine.md',
  ],
  [
    'a rule with redact',
    'mine',
    { '.agents/rules/mine.md': ruleText({ condition: 'banned', redact: true }) },
    '.agents/rules/mine.md',
  ],
  ['a file that is off', 'mine', { mine: ruleText({ condition: 'banned', enabled: false }) }, 'mine'],
  ['a global rule', 'mine', { '../.agents/rules/mine.md': BANS }, '~/.agents/rules/mine.md'],
  ['a built-in rule that is off', 'no-new-suppressions', {}, 'builtin:no-new-suppressions.md'],
  ['a file sooner than a rule', 'mine', { '.agents/rules/mine.md': BANS, mine: BANS }, 'mine'],
])('test, scan and replay all take %s by name', ([, name, files, path], { user }) => {
  user.write({ 'a.ts': '// @ts-ignore\nbanned\n' })
  user.git('add', '.')
  user.git('commit', '-m', 'Code')
  user.write({ ...files, '.agents/rules/other.md': BANS, '.gitignore': '/mine\n' })
  expect(reported(user, name)).toEqual([[path], [path], [path]])
})

test('a rule that is named keeps the action of the settings, and its agents', ({ user }) => {
  user.rules({ 'mine.md': ruleText({ condition: 'banned', agents: 'sub' }) })
  user.write({ '.agents/rules.yml': 'rules: { mine: block }' })
  expect(user.run('test -r mine --agent sub banned').stdout).toContain('mine blocks')
  expect(user.run('test -r mine banned')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('agent'),
  })
})

test.for([
  ['test x -r no-ayn', 'Did you mean no-any?'],
  ['scan -r gone', 'there is no file or rule gone'],
  ['replay -r style', 'style.md is no enforced rule'],
])('%s says what is wrong with the name', ([command, words], { user }) => {
  user.rules({ 'no-any.md': BANS, 'style.md': 'Be brief.' })
  expect(user.run(command)).toMatchObject({ status: 2, stderr: expect.stringContaining(words) })
})
