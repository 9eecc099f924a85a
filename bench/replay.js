// `replay` beside what any reader has to do: read the files, and parse each line's JSON.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { inRepo } from '../scripts/toolchain/shell.js'
import { removeFolder, scratchFolder, writeFiles } from '../tests/harness/files.js'
import { toolchain } from '../tests/harness/hosts.js'
import { claudeLog, DSH_FRAME_START, dshLog } from '../tests/support/recordings.js'
import { regexRules, ruleFile, sourceText } from './matching/work.js'
import { medians, ms, timed, verdict } from './measure.js'

const MB = 2 ** 20
const SOURCE = sourceText(4 * MB)
const COMMANDS = [
  'git status --short',
  'npm test 2>&1 | tail -20',
  'sed -n 1,80p src/a.ts',
  'cd src && grep -rn value . | head',
]

/** Two changes for three commands, and about 13 KB a call, as in public recordings. */
function session(number) {
  let at = (number * 104_729) % (2 * MB)
  const take = (length) => SOURCE.slice(at, (at += length))
  const turn = (_, n) => {
    const was = take(14_000)
    const from = was.slice(7000, 7300)
    return [
      { say: take(300) },
      ...[0, 1, 2].map((k) => ({
        run: `${COMMANDS[(n + k) % COMMANDS.length]} # ${number} ${n}`,
        output: take(14_000),
      })),
      { edit: `src/${n}.ts`, was, from, to: `${from}\n// Step ${n}` },
      { write: `src/new-${n}.ts`, text: take(2000) },
    ]
  }
  return claudeLog(Array.from({ length: 16 }, turn), {
    cwd: '/work/app',
    session: `s${number}`,
    prefix: number,
  })
}

/** 3,000 calls in one session. dsh writes a little over three frames for each, so each call follows a reply. */
function storedDshSession() {
  let at = 0
  const take = (length) => SOURCE.slice((at %= 2 * MB), (at += length))
  const turn = (_, n) =>
    [
      ...[0, 1, 2].map((k) => ({ run: `${COMMANDS[(n + k) % COMMANDS.length]} # ${n}`, output: take(4000) })),
      { write: `src/${n}.ts`, text: `// Step ${n}\n${take(2000)}` },
      { edit: `src/${n}.ts`, from: `// Step ${n}`, to: `// Done ${n}` },
    ].flatMap((call) => [{ say: take(100) }, call])
  const input = dshLog(Array.from({ length: 600 }, turn), { cwd: '/work/app' })
  const { stdout } = spawnSync(toolchain.node, [inRepo('bench', 'replay', 'pack.js')], {
    input,
    maxBuffer: Infinity,
  })
  assert.equal(stdout.toString('hex', 0, 6), DSH_FRAME_START)
  return stdout
}

export default async function replay() {
  const home = scratchFolder()
  try {
    for (let [number, bytes] = [0, 0]; bytes < 1000 * MB; number++) {
      const [text, folder] = [session(number), join(home, 'logs', bytes < 100 * MB ? 'first' : 'rest')]
      mkdirSync(folder, { recursive: true })
      writeFileSync(join(folder, `${number}.jsonl`), text)
      bytes += text.length
    }
    const rules = regexRules(100, SOURCE.slice(0, MB)).map((rule) => [`${rule.name}.md`, ruleFile(rule)])
    writeFiles(join(home, 'project', '.agents', 'rules'), Object.fromEntries(rules))
    let last
    const node =
      (args, program = process.execPath) =>
      () => {
        const options = {
          cwd: join(home, 'project'),
          env: { HOME: home, USERPROFILE: home },
          encoding: 'utf8',
        }
        last = spawnSync(program, ['--require', inRepo('bench', 'cli', 'peak-memory.cjs'), ...args], options)
        assert.equal(last.status, 0, last.stderr)
      }
    const ours = (path, program) => node([inRepo('lib', 'cli', 'main.js'), 'replay', '--json', path], program)
    const peak = () => Number(/peak (\S+)/.exec(last.stderr)[1])

    writeFileSync(join(home, 'session.jsonl.zstd'), storedDshSession())
    for (const program of new Set([process.execPath, toolchain.node])) {
      const time = await timed(ours('../session.jsonl.zstd', program))
      const { calls, skipped } = JSON.parse(last.stdout).summary
      assert.deepEqual([calls, skipped], [3000, 0])
      const version = spawnSync(program, ['--version'], { encoding: 'utf8' }).stdout.trim()
      console.log(`  A dsh session of 3,000 calls on Node ${version}: ${ms(time)}`)
      verdict('its peak memory', peak(), { atMost: 200, unit: ' MB' })
    }

    const times = await medians(
      { parse: node([inRepo('bench', 'replay', 'parse.js'), '../logs/first']), ours: ours('../logs/first') },
      3,
    )
    console.log(
      `  100 MB with ${JSON.parse(last.stdout).summary.calls} calls: parsing ${ms(times.parse)}, replay ${ms(times.ours)}`,
    )
    verdict('replay against parsing', times.ours / times.parse, { atMost: 4 })
    verdict('ten times as much', (await timed(ours('../logs'))) / times.ours, { atMost: 12 })
    verdict('its peak memory', peak(), { atMost: 300, unit: ' MB' })
  } finally {
    removeFolder(home)
  }
}
