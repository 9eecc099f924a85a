// What the README and the manual's first pages promise of the command line.
import { expect } from 'vitest'
import { test } from '../support/cli.js'
import { commandsOf, firstRuleOf, headersOf, readPage } from '../support/readme.js'
import { fileIn } from '../support/script.js'
import { walkThrough } from '../support/walk-through.js'

const README = readPage('README.md')

test('the Chinese README has the same rules, commands and links', () => {
  // Each README links to the other, and has its own picture.
  const linksOf = (page) => page.replace('.zh-CN.png', '.png').match(/(?<=\]\()(?!README)[^)]+/g)
  const partsOf = (page) => [firstRuleOf, headersOf, commandsOf, linksOf].map((part) => part(page))
  expect(partsOf(readPage('README.zh-CN.md'))).toEqual(partsOf(README))
})

test("each of the README's commands for a project's rules does what its comment says", ({ user }) => {
  user.rules({ 'no-any.md': firstRuleOf(README) })
  user.write({ 'AGENTS.md': '- Be brief.\n', 'package.json': '{ "scripts": { "test": "vitest" } }' })
  user.write({ 'src/old.ts': 'let old: any\n' })
  user.git('add', '.')
  user.git('commit', '-m', 'Old code')
  user.write({ 'src/new.ts': 'let row: any\n' })
  function run(name) {
    const line = commandsOf(README).find((one) => one.startsWith(`dsh-agents-rules ${name}`))
    const [, ...args] = [...line.matchAll(/'(.*?)'|\S+/g)].map(([word, quoted]) => quoted ?? word)
    const { stdout, stderr } = user.run(args)
    return stdout + stderr
  }
  run('init')
  expect(fileIn(user, '.agents/rules.yml')).toMatch(/^ +run-tests: /m)
  expect(run('coverage')).toContain('0 of 1 instruction')
  expect(run('test')).toMatch(/no-any blocks.*Did not fire/s)
  expect(run('replay')).toMatch(/Old code\n.*in src\/old\.ts:1/)
  expect(run('scan').match(/src\/\w+\.ts/g)).toEqual(['src/new.ts'])
})

test('replay judges the last 100 commits', ({ user }) => {
  user.rules({ 'no-any.md': firstRuleOf(README) })
  for (let count = 0; count < 101; count++) user.git('commit', '--allow-empty', '-m', 'Work')
  expect(user.run('replay --from git --json').json().summary.commits).toBe(100)
})

test('past 64 KB the global rule is left out first, and both the model and the user are told', ({ user }) => {
  user.write({ '../.agents/rules/mine.md': 'Mine. '.repeat(5500) })
  user.rules({ 'ours.md': 'Ours. '.repeat(5500) })
  const { stdout } = user.run('show')
  expect([stdout.includes('Mine.'), stdout.includes('Ours.')]).toEqual([false, true])
  expect(stdout).toContain('over the size budget: ~/.agents/rules/mine.md')
  expect(user.run('check').stdout).toMatch(/mine\.md.*Not sent/)
})

test('the opening block costs about 230 bytes, and about 70 more for each rule', ({ user }) => {
  const [one, two] = ['testing.md', 'styling.md'].map((name) => {
    user.rules({ [name]: 'X' })
    return Buffer.byteLength(user.run('show').stdout)
  })
  const [rule, rest] = [two - one, 2 * one - two]
  expect(Math.abs(rule - 70)).toBeLessThan(10)
  expect(Math.abs(rest - 230)).toBeLessThan(20)
})

test('the first example of an enforced rule prints what the page says', ({ user }) => {
  expect(walkThrough(user, 'enforced-rules.md', '\n## Keys')).toBe(2)
})
