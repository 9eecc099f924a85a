import { monitorEventLoopDelay } from 'node:perf_hooks'
import { setTimeout as sleep } from 'node:timers/promises'
import { compileRules, parseRule } from '../../lib/engine.js'
import { ms } from '../measure.js'
import { cut, ruleFile, sourceText } from './work.js'

const SIZE = 64 * 1024
const as = 'a'.repeat(SIZE)
const mixed = sourceText(SIZE).replace(/[^]/g, (character) => 'ab'[character.charCodeAt(0) & 1])

const CASES = [
  ['(a+)+$', `${as}!`],
  ['(?:[^\\n]*\\n){601}', `${'x'.repeat(100)}\n`.repeat(600)],
  ['(a*)*\\1b', as],
  ['^(a*)*b\\1$', `${as.slice(SIZE / 2 + 1)}b${as.slice(SIZE / 2)}`],
  ['(\\w+)\\s.*\\1!', `${sourceText(SIZE).replaceAll('\n', ' ')} !`],
  ['(a|aa)+(?<!a)b', `${as}b`],
  ['(a+)+b|a!', `${as}!`],
  ['a[ab]{2000}c', `${mixed.slice(0, -2001)}${'b'.repeat(2000)}bc`],
  ['(?:(?=.*a.{20}c).)*c$', `${mixed}c!`],
]

/** The longest that any one call holds the event loop, with the text in small pieces and in one. */
export async function longestBlock() {
  let longest = 0
  for (const [pattern, text] of CASES) {
    const { rule } = parseRule('hostile', ruleFile({ name: 'hostile', condition: pattern }))
    let worst = 0
    const verdicts = new Set()
    for (const pieces of [cut(text), [text]]) {
      const watcher = compileRules([rule]).watch({ source: 'text' })
      const matches = []
      for (const piece of pieces) {
        const start = performance.now()
        matches.push(...watcher.push(piece))
        worst = Math.max(worst, performance.now() - start)
      }
      const delay = monitorEventLoopDelay({ resolution: 1 })
      delay.enable()
      await sleep(5)
      matches.push(...(await watcher.end()))
      await sleep(5)
      delay.disable()
      worst = Math.max(worst, delay.max / 1e6)
      verdicts.add(
        matches.length > 0 ? 'fires' : watcher.problems.length > 0 ? 'not judged' : 'does not fire',
      )
    }
    console.log(`  ${pattern}: ${[...verdicts].join(' or ')}, longest block ${ms(worst)}`)
    longest = Math.max(longest, worst)
  }
  return longest
}
