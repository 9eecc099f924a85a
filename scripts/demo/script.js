// What the scripted model says: first a file that breaks the example's no-any rule, then one that does not.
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

const REPLIES = [
  writing('I will write the function.', 'any'),
  writing('I will give the items a real type.', '{ cents: number }'),
  `I added total() in ${FILE}.`,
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
