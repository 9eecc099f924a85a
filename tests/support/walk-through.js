import { readFileSync } from 'node:fs'
import { expect } from 'vitest'
import { inRepo } from '../../scripts/toolchain/shell.js'

/** A commit's id and date differ in each run. */
const timeless = (text) => text.replace(/\b[\da-f]{8} {2}\d{4}-\d\d-\d\d\b/g, 'COMMIT')

/** A line of `…` stands for any lines. */
function patternOf(output) {
  const literal = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
  return new RegExp(`^${timeless(output).split('…\n').map(literal).join('(?:.*\\n)*')}$`)
}

/**
 * Follows a page of the docs up to `end`: writes each file that the page shows, runs each command, and holds our
 * own commands to the output that the page gives. It returns the number of commands.
 */
export function walkThrough(user, page, end) {
  const [text] = readFileSync(inRepo('docs', page), 'utf8').split(end)
  let commands = 0
  for (const [, name, language, body] of text.matchAll(/(?:`([^`\s]+)`:\n\n)?```(\w+)\n([^]*?)```/g)) {
    if (name && language !== 'console') user.write({ [name]: body })
    if (language !== 'console') continue
    for (const [, line, output] of body.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)) {
      const words = line.replace('npx --no-install ', '').matchAll(/"(.*?)"|\S+/g)
      const [program, ...args] = [...words].map(([word, quoted]) => quoted ?? word)
      commands++
      if (program === 'git') user.git(...args)
      else {
        const { stdout, stderr } = user.run(args)
        expect(timeless(stdout + stderr), line).toMatch(patternOf(output))
      }
    }
  }
  return commands
}
