// The README's own examples, so that tests run what a reader would copy.
import { readFileSync } from 'node:fs'
import { inRepo } from '../../scripts/toolchain/shell.js'

export const readPage = (name) => readFileSync(inRepo(name), 'utf8')

/** The rule file that the README shows first. */
export const firstRuleOf = (page) => /```markdown\n([^]*?)```/.exec(page)[1]

/** The headers in the table of what a rule can enforce. */
export const headersOf = (page) =>
  [...page.matchAll(/^\| `(\w+: .*?)` +\|/gm)].map(([, cell]) => cell.replaceAll('`<br>`', '\n'))

/** Each line of the page's shell blocks, without its comment. */
export const commandsOf = (page) =>
  [...page.matchAll(/```sh\n([^]*?)\n```/g)].flatMap(([, block]) => block.replace(/ +# .*/g, '').split('\n'))
