import { expect } from 'vitest'
import { test } from '../support/cli.js'
import { walkThrough } from '../support/walk-through.js'

test('each command of the tutorial prints what the page says', ({ user }) => {
  expect(walkThrough(user, 'tutorial.md')).toBe(12)
  expect(user.run('check --json').json().problems).toEqual([])
})

test('each command that the guide names exists, and takes the flags that it is given', ({ user }) => {
  const { status, stdout } = user.run('guide')
  expect(status).toBe(0)
  const named = [...new Set(stdout.match(/(?<=`RULES )[^`]+/g))]
  expect(named.length).toBeGreaterThan(8)
  for (const line of named) {
    const [command] = line.split(' ')
    const help = user.run([command, '--help']).stdout
    expect(help).toContain(`Usage: dsh-agents-rules ${command} `)
    for (const flag of line.match(/(?<= )--?[a-z]+/g) ?? []) expect(help, line).toContain(` ${flag}`)
  }
})

test('the guide names a given file from the root, and refuses one that is missing or outside', ({ user }) => {
  user.write({ 'docs/STYLE.md': '- Be brief.\n', '../mine.md': '- Be brief.\n' })
  expect(user.run('guide ../mine.md').stderr).toContain('is outside the project')
  expect(user.run('guide STYLE.md --cwd docs').stdout).toContain('the instructions in docs/STYLE.md')
  expect(user.run('guide STYLE.md')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('STYLE.md: no such file'),
  })
})
