import { execFileSync } from 'node:child_process'
import { copyFileSync, linkSync, mkdirSync, readdirSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { inRepo } from '../../scripts/toolchain/shell.js'
import { writeFiles } from '../../tests/harness/files.js'
import { regexRules, ruleFile } from '../matching/work.js'

const MAX_FILE_BYTES = 100_000

function* sources(folder) {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name)
    if (entry.isDirectory()) yield* sources(path)
    else if (entry.isFile() && /\.[jt]s$/.test(entry.name) && statSync(path).size <= MAX_FILE_BYTES)
      yield path
  }
}

/** 22 patterns that rarely match, three that often do, and two AST patterns. */
const RULES = [
  ...regexRules(22, '').map(({ name, condition }) => ({ name, condition })),
  { name: 'any', condition: [': any\\b'] },
  { name: 'console', condition: ['console\\.(?:log|debug)\\s*\\('] },
  { name: 'todo', condition: ['(?i)//\\s*(?:todo|fixme)\\b'] },
  { name: 'radix', astCondition: ['parseInt($A)'] },
  { name: 'guard', astCondition: ['if ($T) clearTimeout($T)'] },
].map((rule) => ({ ...rule, scope: ['tool:edit(*.{js,ts})', 'tool:write(*.{js,ts})'] }))

/** A project with the rules in omp's folder, and `copies` times `count` source files from the host's packages. */
export function makeProject(folder, count, copies) {
  const all = [...sources(inRepo('tests', 'host', 'node_modules', '.pnpm'))].sort()
  let bytes = 0
  for (let n = 0; n < count; n++) {
    const source = all[Math.floor((n * all.length) / count)]
    const pathIn = (copy) => join(folder, `copy${copy}`, String(n % 50), `${n}-${basename(source)}`)
    for (let copy = 0; copy < copies; copy++) {
      mkdirSync(dirname(pathIn(copy)), { recursive: true })
      if (copy === 0) copyFileSync(source, pathIn(0))
      else linkSync(pathIn(0), pathIn(copy))
    }
    bytes += statSync(source).size
  }
  writeFiles(folder, Object.fromEntries(RULES.map((rule) => [`.omp/rules/${rule.name}.md`, ruleFile(rule)])))
  for (const args of [
    ['init', '--quiet'],
    ['add', '.'],
  ])
    execFileSync('git', args, { cwd: folder, stdio: 'ignore' })
  return bytes
}

/** Evenly spaced source files from the host's packages, of a size that brings them to about `wantedBytes`. */
export function copySources(folder, count, wantedBytes) {
  const bySize = [...sources(inRepo('tests', 'host', 'node_modules', '.pnpm'))]
    .sort()
    .map((path) => ({ path, size: statSync(path).size }))
    .sort((a, b) => b.size - a.size)
  let total = 0
  const pool = bySize.filter(({ size }, at) => (total += size) / (at + 1) >= wantedBytes / count)
  const chosen = Array.from({ length: count }, (_, n) => pool[Math.floor((n * pool.length) / count)])
  for (const [n, { path }] of chosen.entries()) {
    mkdirSync(join(folder, String(n % 200)), { recursive: true })
    copyFileSync(path, join(folder, String(n % 200), `${n}-${basename(path)}`))
  }
  return { count, bytes: chosen.reduce((sum, { size }) => sum + size, 0) }
}
