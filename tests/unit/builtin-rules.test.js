import { readdirSync, readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { exampleProblems } from '../../src/core/report/examples.ts'
import { parseRule } from '../../src/core/rules/parse.ts'
import { astParser } from '../../src/node/ast-grep.ts'

const root = new URL('../../', import.meta.url)
const read = (path) => readFileSync(new URL(path, root), 'utf8')
const names = readdirSync(new URL('rules/', root)).map((file) => file.replace(/\.md$/, ''))

test('there are at least 20 built-in rules', () => {
  expect(names.length).toBeGreaterThanOrEqual(20)
})

test('the table in the docs names each rule, and no other', () => {
  const listed = read('docs/builtin-rules.md')
    .split('## Trial')[0]
    .match(/(?<=^\| `)[\w-]+(?=`)/gm)
  expect(listed.sort()).toEqual([...names].sort())
})

describe.for(names)('%s', (name) => {
  const { rule, problems } = parseRule(name, read(`rules/${name}.md`), { origin: 'builtin' })

  test('parses with no problems', () => {
    expect(problems).toEqual([])
  })

  test('is a described enforced rule that only reminds, and is on only if it has a prefix', () => {
    expect(rule).toMatchObject({
      kind: /^(?:ts|py|rs|go|sh)-/.test(name) ? 'stream' : 'disabled',
      description: expect.stringMatching(/^.+$/),
      stream: { action: 'remind' },
    })
  })

  test('fires on its invalid examples and not on its valid ones', async () => {
    expect(new Set(rule.stream.examples.map(({ mustFire }) => mustFire))).toEqual(new Set([true, false]))
    expect(
      await exampleProblems({ ...rule, kind: 'stream' }, { parser: astParser, root: process.cwd() }),
    ).toEqual([])
  })
})
