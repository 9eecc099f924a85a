// Run with --expose-gc. Prints the megabytes that 1,000 rules hold at the end of a 64 KB text.
import { compileRules, parseRule } from '../../lib/engine.js'
import { cut, regexRules, ruleFile, sourceText, TARGET } from './work.js'

function used() {
  globalThis.gc()
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  return heapUsed + arrayBuffers
}

const text = sourceText(64 * 1024)
const files = regexRules(1000, text).map(ruleFile)
const pieces = cut(text)
const before = used()
const watcher = compileRules(files.map((file, n) => parseRule(`rule-${n}`, file).rule)).watch(TARGET)
for (const piece of pieces) watcher.push(piece)
console.log((used() - before) / 2 ** 20)
await watcher.end()
