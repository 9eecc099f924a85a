// What it costs to compare the work tree around a command, in the real host.
import assert from 'node:assert/strict'
import { call } from '../tests/harness/model.js'
import { Sandbox } from '../tests/harness/sandbox.js'
import { initRepository } from '../tests/support/git.js'
import { ruleText } from '../tests/support/rule-text.js'
import { sourceText } from './matching/work.js'
import { median, ms, verdict } from './measure.js'

const FILES = 10_000
const CALLS = 41

/** Each call's time outside the tool itself, the processes that it started, and the time of a plain `git status` right after it. */
async function measure(box, commandFor) {
  box.model.script(
    ...Array.from({ length: CALLS }, (_, n) => call('bash', { command: commandFor(n), description: 'Work' })),
  )
  const { code, stderr } = await box.run('Hello', {
    plugins: [new URL('afterwards/timing-plugin.js', import.meta.url)],
  })
  assert.equal(code, 0, stderr)
  const calls = [...stderr.matchAll(/^timing (.*)$/gm)].map(([, row]) => JSON.parse(row))
  assert.equal(calls.length, CALLS)
  const of = (name) => median(calls.map((row) => row[name]))
  return {
    ours: of('ours'),
    status: of('status'),
    processes: calls.reduce((sum, row) => sum + row.processes, 0),
  }
}

export default async function afterwards() {
  const box = await Sandbox.create()
  try {
    await box.install()
    const { git } = initRepository(box.home, box.project)
    const text = sourceText(3000)
    const pathOf = (n) => `src/${n % 50}/${n % 20}-${n % 7}/${n}.ts`
    box.write(Object.fromEntries(Array.from({ length: FILES }, (_, n) => [pathOf(n), `// ${n}\n${text}`])))
    box.rules({ 'r.md': ruleText({ condition: ': any\\b', globs: 'src/**', action: 'block' }) })
    git('add', '.')
    git('commit', '--quiet', '-m', 'All')
    const changesOne = (n) => `node -e 'fs.appendFileSync(atob("${btoa(pathOf(n))}"), "more")'`

    const { ours, status } = await measure(box, changesOne)
    console.log(`  a command that changes one file costs ${ms(ours)}, and one git status ${ms(status)}`)
    verdict('the comparison against git status', ours / status, { atMost: 3 })
    const reading = await measure(box, (n) => `sed -n 1,40p ${pathOf(n)} | head -1`)
    verdict(`processes for read-only commands, which cost ${ms(reading.ours)} each`, reading.processes, {
      atMost: 0,
      unit: '',
    })
    box.rules({ 'r.md': ruleText({ command: 'git push' }) })
    verdict('processes with no rule on files', (await measure(box, changesOne)).processes, {
      atMost: 0,
      unit: '',
    })
  } finally {
    await box.close()
  }
}
