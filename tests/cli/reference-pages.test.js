// Holds the reference pages to the built command: their examples run, and they name the flags that exist.
import { readFileSync } from 'node:fs'
import { expect } from 'vitest'
import { inRepo } from '../../scripts/toolchain/shell.js'
import { test } from '../support/cli.js'
import { walkThrough } from '../support/walk-through.js'

const read = (page) => readFileSync(inRepo('docs', page), 'utf8')

test('the commands in docs/shell.md give the output that it shows', ({ user }) => {
  user.write({ 'migrations/001.sql': 'select 1;\n' })
  expect(walkThrough(user, 'shell.md', '\n## What a command plainly does')).toBe(3)
})

test('each header in docs/shell.md and docs/obligations.md passes check', ({ user }) => {
  const blocks = (read('shell.md') + read('obligations.md')).matchAll(/```(markdown|yaml)\n([^]*?)```/g)
  const rules = Array.from(blocks, ([, language, text], at) => [
    `${at}.md`,
    language === 'yaml' ? `---\n${text}---\nAdvice.\n` : text,
  ])
  user.rules(Object.fromEntries(rules))
  user.write({ 'docs/migrations.md': 'Add a column as nullable.\n' })
  expect(rules.length).toBeGreaterThan(10)
  expect(user.run('check --json').json()).toEqual({ problems: [] })
})

test('the docs name each command and flag of --help, and their tables name no other flag', ({ user }) => {
  const pages = read('cli.md') + read('history.md')
  const help = user.run('--help').stdout
  const commands = help.match(/(?<=^ {2})(?!dsh-|help )[a-z]+/gm)
  const helps = help + commands.map((command) => user.run([command, '--help']).stdout).join('')
  const flags = new Set(helps.match(/(?<=^ {2}(?:-\w, )?)--[a-z-]+/gm))
  expect(commands).toContain('scan')
  expect([...commands, ...flags].filter((name) => !new RegExp(`\`${name}[\` ]`).test(pages))).toEqual([])
  const inTables = pages.match(/(?<=^\| (?:`-\w`, )?`)--[a-z-]+/gm)
  expect(inTables.filter((flag) => !flags.has(flag))).toEqual([])
})
