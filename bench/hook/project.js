// A repository, and a session of Claude Code in it.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { writeFiles } from '../../tests/harness/files.js'
import { RULE_FILES } from './rules.js'

const FILES = 60
const AREAS = ['orders', 'billing', 'users', 'search']

export const sourceFile = (n) => `src/${AREAS[n % AREAS.length]}/part${n % FILES}.ts`

const functionText = (name, n) => `/** Adds up the rows of group ${n} that are still open. */
export async function ${name}(store: Store, limit = ${n}): Promise<number> {
  const rows = await store.find({ group: '${name}', limit })
  const open = rows.filter((row) => row.closedAt === undefined)
  if (open.length === 0) throw new RangeError(\`nothing is open in \${store.name}\`)
  const totals: number[] = []
  open.forEach((row) => totals.push(Number.parseFloat(row.amount) * row.count))
  return totals.sort((a, b) => a - b).reduce((sum, one) => sum + one, 0)
}
`

/** This has the words of the AST rules, so that they cannot be ruled out without parsing the file. */
const HEAD = `// SPDX-License-Identifier: MIT
import type { Store } from '../store.ts'

export function pageOf(query: string): number {
  try {
    return Number.parseInt(JSON.parse(query).page, 10)
  } catch (error) {
    throw new TypeError(JSON.stringify(query), { cause: error })
  }
}`

/** 500 lines. */
const sourceText = (file) =>
  [HEAD, ...Array.from({ length: 49 }, (_, n) => functionText(`total${file}x${n}`, n))].join('\n')

const PASSED = ' Test Files  12 passed (12)\n      Tests  148 passed (148)\n'
const FAILED = ' Test Files  1 failed | 11 passed (12)\n      Tests  1 failed | 147 passed (148)\n'

export class Project {
  calls = 0
  turns = 0

  constructor(root, env) {
    Object.assign(this, { root, env })
    const scripts = { test: 'vitest run', lint: 'eslint src', typecheck: 'tsc --noEmit' }
    writeFiles(root, {
      ...RULE_FILES,
      ...Object.fromEntries(Array.from({ length: FILES }, (_, n) => [sourceFile(n), sourceText(n)])),
      'package.json': JSON.stringify({ name: 'shop', scripts }),
    })
    this.git('init')
    this.commit()
  }

  git(...args) {
    const author = ['-c', 'user.name=Bench', '-c', 'user.email=bench@example.com']
    execFileSync('git', [...author, ...args], { cwd: this.root, env: this.env, stdio: 'ignore' })
  }

  commit() {
    this.git('add', '-A')
    this.git('commit', '-m', 'Work')
  }

  event(name, fields) {
    return JSON.stringify({
      session_id: this.root,
      transcript_path: join(this.root, 'transcript.jsonl'),
      cwd: this.root,
      permission_mode: 'default',
      prompt_id: `prompt ${this.turns}`,
      hook_event_name: name,
      ...fields,
    })
  }

  /** The events before and after a call, and what the call does in between. */
  call(tool_name, tool_input, { stdout = '', run = () => {} } = {}) {
    const call = { tool_name, tool_input, tool_use_id: `call ${++this.calls}` }
    const after = this.event('PostToolUse', { ...call, tool_response: { stdout, stderr: '' } })
    return { before: this.event('PreToolUse', call), run, after }
  }

  command = (command, effects) => this.call('Bash', { command }, effects)

  /** Adds a line to one function of a file. */
  edit(file, n, line = `if (limit > ${this.calls}) store.warn('a large limit')`) {
    const file_path = join(this.root, sourceFile(file))
    const old_string = `  const rows = await store.find({ group: 'total${file % FILES}x${n}', limit })`
    const new_string = `  ${line}\n${old_string}`
    const run = () =>
      writeFileSync(file_path, readFileSync(file_path, 'utf8').replace(old_string, new_string))
    return this.call('Edit', { file_path, old_string, new_string }, { run })
  }

  /** The 25 calls of a turn, which works on three files. Every third turn commits. */
  *callsOfTurn() {
    const { turns } = this
    const files = [0, 1, 2].map((n) => turns * 3 + n)
    yield this.command('git status')
    yield this.call('Glob', { pattern: 'src/**/*.ts' })
    for (const file of files) {
      yield this.call('Grep', { pattern: `total${file}x`, path: join(this.root, 'src') })
      yield this.call('Read', { file_path: join(this.root, sourceFile(file)) })
      yield this.edit(file, turns % 49)
      yield this.command(`grep -rn "total${file}x1" src | head -20`)
      yield this.edit(file, (turns + 7) % 49)
    }
    yield this.command('npm test 2>&1 | tail -20', { stdout: FAILED })
    yield this.command(`sed -n '${turns + 1},${turns + 40}p' ${sourceFile(files[0])}`)
    yield this.edit(files[0], (turns + 13) % 49)
    yield this.command('npm test 2>&1 | tail -20', { stdout: PASSED })
    yield this.command('npm run lint && npm run typecheck')
    yield this.command(`git diff ${sourceFile(files[0])}`)
    yield this.command('git log --oneline -5')
    yield turns % 3 === 2
      ? this.command(`git add -A && git commit -m "Warn of large limits, part ${turns}"`, {
          run: () => this.commit(),
        })
      : this.command('ls -la src')
  }

  /** Takes the session up to this many calls, and leaves its last turn open. `send` gives the reply to an event. */
  async work(calls, send) {
    for (; ; this.turns++) {
      await send(this.event('UserPromptSubmit', { prompt: 'Warn of large limits.' }))
      for (const { before, run, after } of this.callsOfTurn()) {
        const { hookSpecificOutput } = await send(before)
        assert.equal(hookSpecificOutput?.permissionDecisionReason, undefined)
        run()
        await send(after)
        await send(this.event('PostToolBatch', { tool_calls: [this.calls] }))
        if (this.calls === calls) return
      }
      assert.equal((await send(this.stop())).reason, undefined)
    }
  }

  stop = () => this.event('Stop', { last_assistant_message: 'Large limits now give a warning.' })
}
