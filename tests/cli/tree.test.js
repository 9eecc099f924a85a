import { readFileSync } from 'node:fs'
import { extname, join } from 'node:path'
import { expect } from 'vitest'
import { inRepo } from '../../scripts/toolchain/shell.js'
import { LANGUAGES } from '../../src/core/languages/index.ts'
import { fieldsOf } from '../../src/node/ast-grep.ts'
import { test } from '../support/cli.js'

test('a line is shown with its ancestors, as the docs say', ({ user }) => {
  user.write({ 'src/a.ts': 'function f() {\r\n  log(1)\r\n}\r\n' })
  const { stdout } = user.run(['tree', `${join(user.project, 'src', 'a.ts')}:2`])
  expect(stdout).toContain('function: identifier 2 "log"')
  expect(readFileSync(inRepo('docs', 'enforced-rules.md'), 'utf8')).toContain(
    `tree src/a.ts:2\n${stdout}\`\`\``,
  )
})

test.for([
  ['a.ts', 'class A { m(x: number) { return `a${x}` } } // note\n'],
  ['a.py', 'def f(a=[]):\n    return a.b\n'],
  ['a.md', '# Title\n\n- item\n'],
  ['a.vue', '<template><p /></template>\n<script lang="ts">\nlet a: any\n</script>\n'],
  ['a.html', '<p>Hi</p>\n<script>go(1)</script>\n'],
])('a rule can name each kind and field of %s', ([name, text], { user }) => {
  user.write({ [name]: text })
  const rows = [...user.run(['tree', name]).stdout.matchAll(/^ *(?:(\w+): )?(\w+) \d/gm)]
  const queries = new Set(
    rows.map(([, field, kind]) =>
      field ? `{ kind: ${kind}, inside: { field: ${field}, regex: '' } }` : `{ kind: ${kind} }`,
    ),
  )
  expect(queries.size).toBeGreaterThan(4)
  const files = [...queries].map((query, at) => [
    `r${at}.md`,
    `---\nastCondition: ${query}\nglobs: '*${extname(name)}'\n---\nBody`,
  ])
  user.rules(Object.fromEntries(files))
  const { matches } = user.run(['scan', '--json', name]).json().files[0]
  expect(new Set(matches.map((match) => `${match.name}.md`))).toEqual(new Set(files.map(([file]) => file)))
})

test('the fields of each grammar are known', () => {
  const without = LANGUAGES.filter((language) => fieldsOf(language).length === 0)
  expect(without.map(({ name }) => name)).toEqual(['Css', 'Html', 'Toml', 'Kotlin'])
})

test('no text is printed from a file with a secret', ({ user }) => {
  user.write({ 'a.js': 'const key = "tok_123"\n' })
  user.rules({ 'secret.md': "---\ncondition: 'tok_\\d+'\nredact: true\n---\nBody" })
  const { stdout, stderr } = user.run('tree a.js')
  expect(stdout).toContain('string_fragment 1\n')
  expect(stdout + stderr).not.toContain('tok_')
  expect(stderr).toContain('withheld')
})

test('what has no tree is refused, with the cause', ({ user }) => {
  user.write({
    'a.ts': 'a\n',
    'a.txt': 'a',
    'a.vue': '<p />',
    'nul.ts': 'a\0',
    'big.ts': 'a'.repeat(6 << 20),
  })
  for (const [place, cause] of [
    ['a.ts:2', 'has 1 line,'],
    ['a.txt', 'no grammar'],
    ['a.vue', 'no script'],
    ['nul.ts', 'binary'],
    ['big.ts', '5 MiB'],
    ['C:\\x.ts:3', 'x.ts: no such file'],
  ])
    expect(user.run(['tree', place])).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) })
})
