// The engine beside omp's TtsrManager, and beside the same rescanning algorithm on Node.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { compileRules, parseRule } from '../lib/engine.js'
import { inRepo } from '../scripts/toolchain/shell.js'
import { removeFolder, scratchFolder } from '../tests/harness/files.js'
import { longestBlock } from './matching/hostile.js'
import { timeRescan } from './matching/rescan.js'
import { astRules, cut, nativeOf, regexRules, ruleFile, sourceText, TARGET } from './matching/work.js'
import { medians, ms, verdict } from './measure.js'
import { hasPeer, runBun } from './peer.js'

const KB = 1024

function ours({ rules, pieces }) {
  const parsed = rules.map((rule) => parseRule(rule.name, ruleFile(rule)))
  assert.deepEqual(
    parsed.flatMap(({ problems }) => problems),
    [],
  )
  return async () => {
    const watcher = compileRules(parsed.map(({ rule }) => rule)).watch(TARGET)
    let matches = 0
    for (const piece of pieces) matches += watcher.push(piece).length
    assert.equal(matches + (await watcher.end()).length + watcher.problems.length, 0)
  }
}

function rescanOnNode({ rules, pieces, every }) {
  const start = () => {
    const patterns = rules.map(({ condition }) => nativeOf(condition[0]))
    let buffer = ''
    return (piece) => {
      buffer += piece
      return patterns.filter((pattern) => pattern.test(buffer))
    }
  }
  return timeRescan(start, pieces, every)
}

function omp(jobs) {
  const home = scratchFolder()
  try {
    writeFileSync(join(home, 'jobs.json'), JSON.stringify(jobs))
    const { status, stdout, stderr } = runBun([inRepo('bench', 'omp', 'matching.js'), 'jobs.json'], {
      home,
      cwd: home,
    })
    assert.equal(status, 0, stderr)
    return JSON.parse(stdout)
  } finally {
    removeFolder(home)
  }
}

/** What any matcher must do: look at each character once, and keep the text. */
function floor(pieces) {
  let text = ''
  let sum = 0
  for (const piece of pieces) {
    text += piece
    for (let at = 0; at < piece.length; at++) sum += piece.charCodeAt(at)
  }
  assert.ok(sum > text.length)
}

export default async function matching() {
  const long = sourceText(640 * KB)
  const pieces = cut(long.slice(0, 64 * KB))
  const rules = regexRules(1000, long)
  const jobs = [
    {
      name: '4 KB, 27 rules',
      rules: rules.slice(0, 27),
      pieces: pieces.slice(0, KB),
      every: 1,
      rounds: 9,
      target: 1,
    },
    { name: '64 KB, 27 rules', rules: rules.slice(0, 27), pieces, every: 16, rounds: 3, target: 50 },
    { name: '64 KB, 100 rules', rules: rules.slice(0, 100), pieces, every: 64, rounds: 3, target: 300 },
    { name: '64 KB, 1,000 rules', rules, pieces, every: 512, rounds: 3, target: 500 },
    {
      name: '64 KB, 20 AST rules',
      rules: astRules(20),
      pieces: [pieces.join('')],
      ast: true,
      rounds: 9,
      target: 4,
    },
  ]
  const variants = Object.fromEntries(jobs.map((job) => [job.name, ours(job)]))
  const times = await medians(
    { ...variants, long: ours({ ...jobs[2], pieces: cut(long) }), floor: () => floor(pieces) },
    15,
  )
  const peer = hasPeer() ? omp(jobs) : []
  if (!hasPeer())
    console.log('  omp is not installed (add --with-omp), so the baseline is rescanning on Node alone.')

  for (const [index, job] of jobs.entries()) {
    const rescan = job.ast ? undefined : rescanOnNode(job)
    const baselines = [
      peer[index] && `omp ${ms(peer[index])}`,
      rescan && `rescan on Node ${ms(rescan)}`,
    ].filter(Boolean)
    const sampled = job.every > 1 ? ` (baselines sampled at 1 piece in ${job.every})` : ''
    console.log(`  ${job.name}: ${[`ours ${ms(times[job.name])}`, ...baselines].join(', ')}${sampled}`)
    const baseline = peer[index] ?? rescan
    if (baseline)
      verdict(`faster than ${peer[index] ? 'omp' : 'rescanning'}`, baseline / times[job.name], {
        atLeast: job.target,
      })
  }
  console.log(`  the do-nothing floor for 64 KB: ${ms(times.floor)}; 640 KB, 100 rules: ${ms(times.long)}`)
  verdict('64 KB, 100 rules, against the floor', times[jobs[2].name] / times.floor, {})
  verdict('640 KB against 64 KB', times.long / times[jobs[2].name], { atMost: 12 })
  const heap = execFileSync(process.execPath, ['--expose-gc', inRepo('bench', 'matching', 'heap.js')])
  verdict('heap of 1,000 rules', Number(heap), { atMost: 100, unit: ' MB' })
  verdict('longest block by a hostile pattern', await longestBlock(), { atMost: 250, unit: ' ms' })
}
