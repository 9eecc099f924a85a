import { execFileSync } from 'node:child_process'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { expect, inject } from 'vitest'
import { test } from '../support/e2e.js'

const PROGRAM = `
import { createRequire } from 'node:module'
import { compileRules, parseRule } from 'dsh-agents-rules/engine'
const nativeIsLoaded = () => Object.keys(createRequire(import.meta.url).cache).some((path) => path.includes('ast-grep'))
const loadedAtStart = nativeIsLoaded()
const { rule, problems } = parseRule('r', '---\\ncondition: foo\\nastCondition: bar($A)\\n---\\nNo.')
const kinds = []
for (const text of ['foo', 'bar(1)']) {
  const watcher = compileRules([rule]).watch({ source: 'tool', tool: 'write', path: 'a.py' })
  kinds.push(...[...watcher.push(text), ...(await watcher.end())].map(({ kind }) => kind))
}
console.log(JSON.stringify({ loadedAtStart, kinds, problems }))
`

function runInstalled(box, filter) {
  cpSync(join(inject('profiles')[0], 'node_modules'), join(box.project, 'node_modules'), {
    recursive: true,
    filter,
  })
  box.write({ 'main.mjs': PROGRAM })
  return JSON.parse(execFileSync(process.execPath, ['main.mjs'], { cwd: box.project, env: box.env }))
}

test('the installed engine runs with no host, and loads ast-grep on first use', ({ bare }) => {
  expect(runInstalled(bare)).toEqual({ loadedAtStart: false, kinds: ['regex', 'ast'], problems: [] })
})

test('without the native module, regex rules work and a problem says why', ({ bare }) => {
  expect(runInstalled(bare, (path) => !path.endsWith('.node'))).toMatchObject({
    kinds: ['regex'],
    problems: [{ severity: 'error', line: 3, message: expect.stringContaining('ast-grep cannot be loaded') }],
  })
})
