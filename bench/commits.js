// `replay --from git` on 200 commits, against a run of `scan --changed` on each of them.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { inRepo } from '../scripts/toolchain/shell.js'
import { removeFolder, scratchFolder, writeFiles } from '../tests/harness/files.js'
import { initRepository } from '../tests/support/git.js'
import { ruleText } from '../tests/support/rule-text.js'
import { regexRules, ruleFile, sourceText } from './matching/work.js'
import { median, ms, timed, verdict } from './measure.js'

const COMMITS = 200
const FILES = 100
const FILE_LENGTH = 8000
const FILES_IN_COMMIT = 4
const SOURCE = sourceText(FILES * FILE_LENGTH)

const RULES = {
  ...Object.fromEntries(regexRules(20, SOURCE).map((rule) => [`${rule.name}.md`, ruleFile(rule)])),
  'planted.md': ruleText({ condition: 'PLANTED', globs: ['src/**'] }),
  'changelog.md': ruleText({ requireChange: 'CHANGELOG.md', globs: ['src/0.ts'] }),
}

export default async function commits() {
  const home = scratchFolder()
  const project = join(home, 'project')
  try {
    const { git } = initRepository(home, project)
    const env = { PATH: process.env.PATH, HOME: home, USERPROFILE: home }
    const run = (...args) =>
      JSON.parse(
        spawnSync(process.execPath, [inRepo('lib', 'cli', 'main.js'), ...args, '--json'], {
          cwd: project,
          env,
        }).stdout,
      )
    const texts = Array.from({ length: FILES }, (_, n) =>
      SOURCE.slice(n * FILE_LENGTH, (n + 1) * FILE_LENGTH),
    )
    const commit = () => [git('add', '--all'), git('commit', '--quiet', '--message', 'Change')]
    writeFiles(join(project, '.agents', 'rules'), RULES)
    writeFiles(project, Object.fromEntries(texts.map((text, n) => [`src/${n}.ts`, text])))
    commit()

    let [scanning, matches] = [0, 0]
    for (let number = 0; number < COMMITS; number++) {
      for (let k = 0; k < FILES_IN_COMMIT; k++) {
        const n = (number * 7 + k * 13) % FILES
        texts[n] += `\n// Step ${number}${k === 0 && number % 10 === 0 ? ' PLANTED' : ''}`
        writeFiles(project, { [`src/${n}.ts`]: texts[n] })
      }
      scanning += await timed(() => (matches += run('scan', '--changed').summary.totalMatches))
      commit()
    }
    function replay() {
      const { rules, summary } = run('replay', '--from', 'git', '--commits', String(COMMITS))
      assert.deepEqual([summary.commits, rules.reduce((sum, { hits }) => sum + hits, 0)], [COMMITS, matches])
    }
    const replaying = median([await timed(replay), await timed(replay), await timed(replay)])
    console.log(`  ${COMMITS} commits with ${matches} hits: scans ${ms(scanning)}, replay ${ms(replaying)}`)
    verdict('replay against the scans', replaying / scanning, { atMost: 0.2 })
  } finally {
    removeFolder(home)
  }
}
