import { expect, test } from 'vitest'
import { parseRule } from '../../src/core/rules/parse.ts'
import { bookOf, checkCall, running, workspaceWith, writing } from '../support/judging.js'
import { ruleText } from '../support/rules.js'

test.for([
  ['inclusion: always\nfileMatchPattern: "*.ts"', undefined, 'always', 0],
  ['inclusion: fileMatch\nfileMatchPattern: ["*.ts", "*.tsx"]', undefined, 'path', 0],
  ['inclusion: manual', undefined, 'manual', 0],
  ['inclusion: auto\nname: api\ndescription: APIs', undefined, 'on-demand', 0],
  ['inclusion: sometimes', undefined, 'always', 1],
  ['type: "always_apply"\ndescription: A', 'augment', 'always', 0],
  ['type: agent_requested\ndescription: A', undefined, 'on-demand', 0],
  ['type: Manual', undefined, 'manual', 0],
  ['description: A', 'augment', 'on-demand', 0],
  ['type: guideline', undefined, 'always', 0],
  ['type: guideline', 'augment', 'always', 1],
  ['event: bash\npattern: rm\nenabled: false', undefined, 'disabled', 0],
  ['event: stop\npattern: .*', undefined, 'disabled', 1],
  ['event: file\nconditions:\n  - field: old_text\n    pattern: a', undefined, 'disabled', 1],
  ['event: bash\npattern: (', undefined, 'disabled', 1],
  ['event: bash\npattern: rm\naction: approve', undefined, 'stream', 1],
  ['name: a', 'hookify', 'disabled', 1],
])('%j from %s is %s', ([header, dialect, kind, problemCount]) => {
  const { rule, problems } = parseRule('r', ruleText(header), { dialect })
  expect([rule.kind, problems.length]).toEqual([kind, problemCount])
})

const clause = (field, operator, pattern) =>
  `\n  - field: ${field}\n    operator: ${operator}\n    pattern: ${pattern}`

test.for([
  [
    'event: bash\npattern: "rm\\s+-rf #"',
    [running('RM  -rf #a')],
    [running('rm -rf a'), writing('a.sh', 'rm -rf #')],
  ],
  [
    'event: file\npattern: console\\.log\\(',
    [writing('a.ts', 'console.log(1)')],
    [running('echo "console.log("')],
  ],
  [
    `event: file\nconditions:${clause('file_path', 'regex_match', '\\.tsx?$')}${clause('new_text', 'contains', 'a.b')}`,
    [writing('x.ts', 'a.b')],
    [writing('x.py', 'a.b'), writing('x.ts', 'A.B axb')],
  ],
  [
    `event: file\nconditions:${clause('file_path', 'ends_with', '/.env')}`,
    [writing('.env', ''), running('echo a > api/.env')],
    [writing('a.env', '')],
  ],
  [
    `event: bash\nconditions:${clause('command', 'starts_with', 'git')}${clause('command', 'not_contains', '--dry-run')}`,
    [running('git push')],
    [running('git push --dry-run'), running('legit')],
  ],
  [
    'event: all\ntool_matcher: Bash\nconditions:\n  - field: command, operator: equals, pattern: ls',
    [running('ls')],
    [running('ls a')],
  ],
])('hookify: %j', async ([header, firing, quiet]) => {
  for (const call of [...firing, ...quiet])
    expect((await checkCall(bookOf(header), workspaceWith(), call)).length, JSON.stringify(call)).toBe(
      Number(firing.includes(call)),
    )
})

test('hookify: a further match in a file is new, unless the file has what excuses it', async () => {
  const book = bookOf(
    `event: file\nconditions:${clause('new_text', 'contains', 'BAD')}${clause('new_text', 'not_contains', 'OK')}`,
  )
  const lines = async (text) =>
    (await checkCall(book, workspaceWith({ a: 'BAD' }), writing('a', text))).map(({ place }) => place.line)
  expect([await lines('BAD\nBAD two'), await lines('BAD\nBAD OK')]).toEqual([[2], []])
})
