// `scan` finds a removal in git's changes, where a session that made those changes is owed one.
import { expect } from 'vitest'
import { test } from '../support/agent.js'
import { places, runCli } from '../support/cli.js'
import { ruleText } from '../support/script.js'

const RULE = ruleText({ removed: String.raw`\bit\(`, in: 'code', globs: ['tests/**'], action: 'block' })
const testsOf = (...names) => names.map((name) => `it('${name}', () => {})\n`).join('')
const FILES = { 'tests/a.js': testsOf('a', 'b', 'c', 'd'), 'tests/b.js': testsOf('e') }
const CUT = "sed -i.old '/.c., /d' tests/a.js && rm tests/a.js.old"

test.for([
  ['a test is cut', CUT, ['tests/a.js:3:1']],
  ['a test is moved', `sed -n 3p tests/a.js >> tests/b.js && ${CUT}`, []],
  ['a test is commented out', `echo "// it('e')" > tests/b.js`, ['tests/b.js:1:1']],
  ['a file is deleted', 'rm tests/b.js', ['tests/b.js:1:1']],
  ['a file is renamed and reworded', "sed s/\\'c/\\'z/ tests/a.js > tests/z.js && rm tests/a.js", []],
  ['a file loses a test as it is renamed', `${CUT} && mv tests/a.js tests/z.js`, ['tests/z.js:3:1']],
  ['a file leaves the globs', 'mv tests/b.js b.js', ['tests/b.js:1:1']],
])('%s', async ([, commands, expected], { project }) => {
  const agent = await project.start({ rules: { 'r.md': RULE }, files: FILES })
  const scanned = (flag) => places({ run: (args) => runCli(project, args.split(' ')) }, flag)
  await agent.fates(project.script(commands))
  expect(await agent.debts()).toEqual(expected.map((place) => `r ${place.split(':')[0]}`))
  expect(scanned('--changed')).toEqual(expected)
  project.sh('git add -A')
  expect(scanned('--staged')).toEqual(expected)
  expect(scanned()).toEqual([])
})

test('a removal that a reply could have excused fails a scan only under block', async ({ project }) => {
  await project.start({ files: { 'a.test.js': testsOf('a', 'b') } })
  project.sh(`echo "it('a', () => {})" > a.test.js && mkdir -p .agents`)
  for (const [action, status, severity] of [
    ['interrupt', 0, 'warning'],
    ['block', 1, 'error'],
  ]) {
    project.sh(`echo 'rules: { keep-tests: ${action} }' > .agents/rules.yml`)
    const scan = runCli(project, ['scan', '--changed', '--json'])
    expect([scan.status, scan.json().files[0].matches[0].severity]).toEqual([status, severity])
  }
})
