import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { localFiles } from '../../src/node/files.ts'
import { gitWithin } from '../../src/node/git.ts'
import { ANY, bash, ruleText, test } from '../support/agent.js'

const rules = { 'r.md': ruleText({ protect: true, globs: 'data/**' }) }
const filesWith = (digit) => ({
  'data/a.bin': `\0${digit}`,
  'data/b.txt': `$Id$ ${digit}\n`,
  'data/large.bin': Buffer.alloc(6 * 2 ** 20, digit),
})
/** Dsh's file system gives no time stamps. */
function withoutTimes(project) {
  return {
    filesIn(cwd) {
      const files = localFiles(cwd, project.root)
      const inspect = (path) => files.inspect(path).then((info) => info && { ...info, modifiedAt: undefined })
      return { ...files, inspect }
    },
  }
}

test.for(['filter=lfs', 'filter=crypt', 'ident', 'text=auto eol=crlf'])(
  'under %s, the files that a merge brings are not blamed, and a change is',
  async (attributes, { project }) => {
    project.defineFilters()
    project.rules(rules)
    project.commit({ '.gitattributes': `data/** ${attributes}`, ...filesWith(1) })
    project.git('switch', '-c', 'other')
    project.commit({ ...filesWith(2), 'data/new.txt': 'new\n' })
    project.git('switch', 'main')
    project.ageIndex()
    const agent = await project.start({ world: withoutTimes(project) })
    await agent.does(
      'node -e 0',
      'git merge --no-commit --no-ff other',
      'git merge --abort',
      'git merge other',
    )
    expect(await agent.finish()).toMatchObject({ verdict: 'allow' })
    await agent.call(bash(project.sneak('data/b.txt')))
    expect(await agent.debts()).toEqual(['r data/b.txt'])
  },
)

/** An agent in a checkout that git trusts to be clean. */
async function startSettled(project, options) {
  project.defineFilters()
  project.rules(options.rules)
  project.commit(options.files)
  project.sh('git ls-files -z | xargs -0 touch -t 200101010000 && git status')
  return project.start({ world: withoutTimes(project) })
}

test('a file in LFS is blamed for other bytes of the same size, until it is put back', async ({
  project,
}) => {
  const files = { '.gitattributes': 'data/** filter=lfs', ...filesWith(1) }
  const agent = await startSettled(project, { rules, files })
  await agent.does(project.script('touch data/*; cp -R data "$HOME/old"'))
  project.sh('git status')
  await agent.call(
    bash(project.script('for f in data/*; do tr "1\\001" "2\\002" < "$HOME/old/${f#data/}" > $f; done')),
  )
  expect((await agent.debts()).sort()).toEqual(['r data/a.bin', 'r data/b.txt', 'r data/large.bin'])
  await agent.call(bash('git checkout -- data'))
  expect(await agent.debts()).toEqual([])
})

test('the files of LFS are no change where it is not set up, as in a container', async ({ project }) => {
  project.defineFilters()
  project.commit({ '.gitattributes': 'data/** filter=lfs', ...filesWith(1) })
  project.sh('touch -t 200101010000 data/* && git status && git config --remove-section filter.lfs')
  const git = gitWithin(undefined, { GIT_CONFIG_NOSYSTEM: '1', HOME: project.home })
  const agent = await project.start({ rules, world: { git } })
  await agent.does(project.script('touch data/*'))
  expect(await agent.debts()).toEqual([])
  await agent.call(bash(project.sneak('data/b.txt')))
  expect(await agent.debts()).toEqual(['r data/b.txt'])
})

test('the old matches of a file in LFS are old', async ({ project }) => {
  const files = {
    '.gitattributes': 'src/** filter=lfs',
    'src/a.ts': 'let old: any\n',
    'src/b.ts': 'let b: any\n',
  }
  const agent = await startSettled(project, { rules: { 'r.md': ANY }, files })
  await agent.call(bash(project.sneak('src/a.ts')))
  await agent.saveAndLoad()
  expect(await agent.owed()).toMatchObject([{ file: 'src/a.ts', place: { line: 2 } }])
  rmSync(join(project.root, '.git', 'lfs', 'objects'), { recursive: true })
  expect(await agent.fates(project.sneak('src/b.ts', 'fine'))).toEqual(['no-baseline'])
})

test('the user is told when only a filter could tell whether a file has changed', async ({ project }) => {
  const files = { '.gitattributes': 'data/** filter=crypt', 'data/a.txt': 'a' }
  const agent = await startSettled(project, { rules, files })
  expect(await agent.fates(project.script('touch data/a.txt'))).toEqual(['filter'])
  expect(await agent.debts()).toEqual([])
})

test("the user is told git's reason for refusing the repository", async ({ project }) => {
  const git = gitWithin(undefined, {
    GIT_TEST_ASSUME_DIFFERENT_OWNER: '1',
    GIT_CONFIG_NOSYSTEM: '1',
    LC_ALL: 'C',
    HOME: project.home,
  })
  const agent = await project.start({ rules, world: { git } })
  expect((await agent.turn(bash('node -e 0'))).told).toEqual([
    expect.stringMatching(/dubious ownership.*git config --global --add safe\.directory/),
  ])
})
