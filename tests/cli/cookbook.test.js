import { readFileSync } from 'node:fs'
import { expect } from 'vitest'
import { inRepo } from '../../scripts/toolchain/shell.js'
import { test } from '../support/cli.js'

test("each of the cookbook's rules is sound, and passes its own examples", ({ user }) => {
  const rules = readFileSync(inRepo('docs', 'cookbook.md'), 'utf8').match(
    /(?<=```markdown\n)[^]*?(?=^`{3,4}\n)/gm,
  )
  expect(rules.filter((rule) => /\n {2}invalid:.*\n {2}valid:/s.test(rule)).length).toBe(
    Math.max(32, rules.length),
  )
  user.write({ 'README.md': 'A project', 'RELEASING.md': 'Tag first' })
  user.rules(Object.fromEntries(rules.map((rule, index) => [`${index}.md`, rule])))
  expect(user.run('check --json').json().problems).toEqual([])
  expect(
    user
      .run('list --json')
      .json()
      .filter(({ kind, origin }) => kind === 'stream' && origin === 'project'),
  ).toHaveLength(rules.length)
})
