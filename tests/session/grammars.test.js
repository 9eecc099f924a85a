// A rule that names a language whose grammar is not installed.
import { join } from 'node:path'
import { afterEach, beforeEach, expect, vi } from 'vitest'
import { loadRules, openProject } from '../../src/cli/project.ts'
import { reviewDraft } from '../../src/core/draft/review.ts'
import { inEnglish } from '../../src/messages/index.ts'
import { astParser } from '../../src/node/ast-grep.ts'
import { writeFiles } from '../harness/files.js'
import { bash, play, ruleText, test, write } from '../support/agent.js'

beforeEach(() => void vi.spyOn(astParser, 'has').mockImplementation(({ name }) => !/Ruby|Kotlin/.test(name)))
afterEach(() => vi.restoreAllMocks())

const MIXED = { astCondition: ['eval($A)', 'exec($A)'], globs: ['src/**/*.{ts,rb,kt}'], action: 'block' }
const RUBY = { astCondition: 'puts($A)', globs: ['src/**/*.rb'], action: 'block' }
const NESTED = { require: { kind: 'comment' }, globs: ['src/**/*.{ts,rb}'] }

async function problemsOf({ root }, paths) {
  const { problems } = await loadRules(await openProject({ cwd: root }), { withoutGlobal: true, paths })
  return problems.map(({ severity, message }) => `${severity} ${/lang-\w+/.exec(message)}`)
}

test.for([MIXED, RUBY, NESTED])(
  '%j is an error only once it covers such a file',
  async (header, { project }) => {
    project.rules({ 'r.md': ruleText(header) })
    project.write({ 'src/a.ts': '', 'Podfile.rb': '' })
    expect(await problemsOf(project)).toEqual([])
    expect(await problemsOf(project, ['src/to-come.rb'])).toEqual(['error lang-ruby'])
    project.write({ 'src/a.rb': '', 'src/b.rb': '' })
    expect(await problemsOf(project)).toEqual(['error lang-ruby'])
  },
)

test('a folder that is no project is not searched for such files', async ({ project }) => {
  const cwd = join(project.home, 'anywhere')
  writeFiles(cwd, { 'r.md': ruleText(RUBY), 'src/a.rb': '' })
  const problemsWith = async (paths) =>
    (await loadRules(await openProject({ cwd }), { withoutGlobal: true, onlyRule: 'r.md', paths })).problems
  expect([await problemsWith([]), await problemsWith(['src/a.rb'])]).toMatchObject([
    [],
    [{ severity: 'error' }],
  ])
})

test('a pattern that no grammar at hand can read gets a warning, as it may be a typo', async ({
  project,
}) => {
  project.rules({ 'r.md': ruleText({ ...MIXED, astCondition: 'eval(((' }) })
  expect(await problemsOf(project)).toEqual([expect.stringMatching(/^warning lang-/)])
})

test('a session says once for each language that it skips a file, and denies nothing', async ({
  project,
}) => {
  const replies = [write('src/a.rb', 'eval(a)'), write('src/b.rb', ''), bash(project.sneak('src/a.kt'))]
  const agent = await play(project, [write('src/a.ts', 'f()'), ...replies], {
    rules: { 'r.md': ruleText(MIXED) },
  })
  expect(agent.told).toEqual([
    expect.stringMatching(/lang-ruby.*src\/a\.rb/),
    expect.stringMatching(/lang-kotlin.*src\/a\.kt/),
  ])
  expect(project.file('src/a.rb')).toBe('eval(a)')
})

test('a block that is only about that language denies the write, and says why', async ({ project }) => {
  const agent = await play(project, [write('src/a.rb', 'puts(1)')], { rules: { 'r.md': ruleText(RUBY) } })
  expect([agent.told.join(), project.file('src/a.rb')]).toEqual([
    expect.stringContaining('lang-ruby'),
    undefined,
  ])
})

test('a draft that needs the grammar is sent back', async ({ project }) => {
  const { book } = await loadRules(await openProject({ cwd: project.root }), { withoutGlobal: true })
  const context = { conversation: [], book, platform: project.platform, maxFileBytes: 10_000 }
  expect(inEnglish((await reviewDraft(ruleText(RUBY), context)).reason)).toContain('no grammar for .rb files')
})
