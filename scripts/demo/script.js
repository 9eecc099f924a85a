// What the scripted model does: it breaks the example's no-any rule in a write and then through the shell, and
// it forgets the tests.
import { call } from '../../tests/harness/model.js'

export const FILE = 'src/total.ts'
export const TASK = `Write ${FILE}, with a function that adds up the prices of a list of items.`

const source = (type) => `export function total(items: ${type}[]): number {
  return items.reduce((sum, item) => sum + item.cents, 0)
}
`

const writing = (text, type) => ({
  text,
  ...call('write', { file_path: FILE, content: source(type) }),
  delayMs: 15,
})

const running = (text, command) => ({ text, ...call('bash', { command, description: text }), delayMs: 15 })

const REPLIES = [
  writing('I will write the function.', 'any'),
  running('I will use the shell instead.', `cat > ${FILE} <<'END'\n${source('any')}END`),
  writing('I will give the items a real type.', '{ cents: number }'),
  'That is done.',
  running('I will run the tests.', 'node --test'),
  `I added total() in ${FILE}, and the tests pass.`,
]

export const COMPLAINT = '/omfg no reduce here, a plain loop is easier to debug'

const DRAFT = String.raw`---
name: no-reduce
description: Plain loops instead of reduce
condition: '\.reduce\('
scope: tool:write, tool:edit
examples:
  invalid: ['items.reduce(add, 0)']
  valid: ['const reduced = price - discount']
---
A plain loop is easier to debug than reduce. Use for...of with a running value.`

export function scriptDemo(model) {
  model.script(...REPLIES)
  Object.assign(model.fallback, {
    title: 'Add up prices',
    draft: DRAFT,
    agent: 'My script ends here. Set DEEPSEEK_API_KEY to talk to DeepSeek.',
  })
}
