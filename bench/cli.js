// The command line beside `omp ttsr`, on the same rules, with the built-in ones of both turned off.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { inRepo } from '../scripts/toolchain/shell.js'
import { removeFolder, scratchFolder, writeFiles } from '../tests/harness/files.js'
import { makeProject } from './cli/corpus.js'
import { medians, ms, timed, verdict } from './measure.js'
import { hasPeer, runBun } from './peer.js'

const FILES = 5000
const OMP = inRepo('bench', 'omp', 'node_modules', '@oh-my-pi', 'pi-coding-agent')

const pairsIn = ({ stdout }) =>
  new Set(
    JSON.parse(stdout).files.flatMap(({ filePath, matches }) =>
      matches.map(({ name }) => `${name} in ${filePath}`),
    ),
  )
const peakOf = ({ stderr }) => Number(/peak (\S+)/.exec(stderr)[1])

export default async function cli() {
  const home = scratchFolder()
  try {
    const cwd = join(home, 'project')
    const bytes = makeProject(cwd, FILES, 10)
    writeFiles(home, {
      'patch.yml': '- { id: agents-rules, config: { sources: [omp], ttsr: { builtinRules: false } } }',
      '.omp/agent/config.yml': 'ttsr:\n  builtinRules: false\n',
    })
    const last = {}
    const ours =
      (name, ...args) =>
      () => {
        const program = [
          '--require',
          inRepo('bench', 'cli', 'peak-memory.cjs'),
          inRepo('lib', 'cli', 'main.js'),
        ]
        const options = {
          cwd,
          env: { PATH: process.env.PATH, HOME: home, USERPROFILE: home },
          encoding: 'utf8',
          maxBuffer: Infinity,
        }
        last[name] = spawnSync(
          process.execPath,
          [...program, '--config', join(home, 'patch.yml'), ...args, '--json'],
          options,
        )
        assert.ok(last[name].status <= 1, last[name].stderr)
      }
    const omp =
      (name, ...args) =>
      () => {
        last[name] = runBun([join(OMP, 'dist', 'cli.js'), 'ttsr', ...args, '--json'], { home, cwd })
        assert.equal(last[name].status, 0, last[name].stderr)
      }

    async function compare(what, ourTime) {
      const ompTime = await timed(omp('omp', 'scan', 'copy0'))
      const [mine, theirs] = [pairsIn(last.scan), pairsIn(last.omp)]
      console.log(
        `  ${what}: ours ${ms(ourTime)}, omp ${ms(ompTime)}; pairs of a rule and a file: ours ${mine.size}, omp ${theirs.size}`,
      )
      for (const pair of mine) if (!theirs.has(pair)) console.log(`    only ours: ${pair}`)
      for (const pair of theirs) if (!mine.has(pair)) console.log(`    only omp: ${pair}`)
      verdict('scan, faster than omp', ompTime / ourTime, { atLeast: 15 })
    }

    const lists = await medians(
      { list: ours('list', 'list'), ...(hasPeer() && { omp: omp('ompList', 'list') }) },
      7,
    )
    const { scan } = await medians({ scan: ours('scan', 'scan', 'copy0') }, 3)
    const tenfold = await timed(ours('tenfold', 'scan'))
    console.log(
      `  list ${ms(lists.list)}; scan of ${FILES} files (${(bytes / 2 ** 20).toFixed(0)} MB) ${ms(scan)}, of ten times as many ${ms(tenfold)}`,
    )
    verdict('ten times the files', tenfold / scan, { atMost: 12 })
    const [small, large] = [peakOf(last.scan), peakOf(last.tenfold)]
    verdict(`their peak memory, ${large.toFixed(0)} MB against ${small.toFixed(0)} MB`, large / small, {
      atMost: 1.5,
    })
    if (!hasPeer())
      return console.log('  omp is not installed (add --with-omp), so there is nothing to compare with.')

    assert.equal(JSON.parse(last.ompList.stdout).length, JSON.parse(last.list.stdout).length)
    verdict(`list, faster than omp's ${ms(lists.omp)}`, lists.omp / lists.list, { atLeast: 4 })
    await compare("the benchmark's 27 rules", scan)
    removeFolder(join(cwd, '.omp', 'rules'))
    cpSync(join(OMP, 'src', 'discovery', 'builtin-rules'), join(cwd, '.omp', 'rules'), { recursive: true })
    await compare(
      'the 27 rules that omp ships',
      (await medians({ scan: ours('scan', 'scan', 'copy0') }, 3)).scan,
    )
  } finally {
    removeFolder(home)
  }
}
