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

export const REPLIES = [
  writing('I will write the function.', 'any'),
  writing('I will give the items a real type.', '{ cents: number }'),
  `I added total() in ${FILE}.`,
]
