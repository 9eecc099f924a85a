// Run by Bun. Times omp's own TtsrManager on the jobs in the JSON file that it is given.
import { readFileSync } from 'node:fs'
import { timeRescan } from '../matching/rescan.js'
import { median, timed } from '../measure.js'
import { TtsrManager } from './node_modules/@oh-my-pi/pi-coding-agent/src/export/ttsr.ts'

const context = { source: 'tool', toolName: 'write', filePaths: ['src/work.ts'], streamKey: 'call' }

function compile(rules) {
  const manager = new TtsrManager()
  for (const rule of rules)
    if (!manager.addRule({ ...rule, path: rule.name, content: 'Advice.' })) throw new Error(rule.name)
  return manager
}

function time({ rules, pieces, every, ast }) {
  if (ast) return timed(() => compile(rules).checkAstSnapshot(pieces.join(''), context))
  const start = () => {
    const manager = compile(rules)
    return (piece) => manager.checkDelta(piece, context)
  }
  return timeRescan(start, pieces, every)
}

const results = []
for (const job of JSON.parse(readFileSync(process.argv[2], 'utf8'))) {
  const times = []
  for (let round = 0; round < job.rounds; round++) times.push(await time(job))
  results.push(median(times))
}
console.log(JSON.stringify(results))
