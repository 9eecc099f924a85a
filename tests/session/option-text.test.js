import { expect } from 'vitest'
import { localFiles } from '../../src/node/files.ts'
import { bash, play, repositoryIn, ruleText, test, write } from '../support/agent.js'

const UNCONVENTIONAL = { run: 'git commit', without: { '--message': '^fix: ' } }
const RULES = { 'r.md': ruleText({ command: UNCONVENTIONAL }) }
const FILES = { good: 'fix: a\n', bad: 'private words\n', 'sub/good': 'private words\n' }
const together = (...replies) => ({ calls: replies.flatMap(({ calls }) => calls) })

test.for([
  ['git commit -F bad', true],
  ['git commit -F good', false],
  ['git commit -F missing', false],
  ['git commit --message="$(cat bad)"', true],
  ['git -C sub commit -F good', true],
  ['git -C sub commit -m "$(cat good)"', false],
  ['echo a > new && git commit -F new; rm new', true],
  ['echo "fix: a" > bad; git commit -F bad; echo a > bad', false],
  ['cat > bad <<EOF\n$M\nEOF\ngit commit -F bad', false],
  ['node -e "0" bad; git commit -F bad', false],
])('a message from a file: %j', async ([line, fires], { project }) => {
  repositoryIn(project, FILES, RULES)
  const agent = await play(project, [bash(line)])
  expect(agent.frames).toEqual(fires ? ['interrupt:r'] : [])
  if (fires) expect(agent.text).not.toContain('private words')
})

test('an earlier call of the same reply may write the file', async ({ project }) => {
  repositoryIn(project, FILES, RULES)
  const framesAfter = async (first) =>
    (await play(project, [together(first, bash('git commit -F m'))])).frames
  expect(await framesAfter(write('m', 'a'))).toEqual(['interrupt:r'])
  expect(await framesAfter(write('m', 'fix: a'))).toEqual([])
})

test('a file is read only for a rule that asks for its option', async ({ project }) => {
  const command = [UNCONVENTIONAL, { run: 'git tag', with: { '--cleanup': 'a' } }]
  repositoryIn(project, FILES, { 'r.md': ruleText({ command }) })
  const read = []
  function filesIn(cwd) {
    const files = localFiles(cwd, project.root)
    return { ...files, readBytes: (path) => (read.push(path), files.readBytes(path)) }
  }
  const { session } = await project.start({ world: { filesIn } })
  const { violations } = await session.preview({
    source: 'tool',
    tool: 'bash',
    paths: [],
    text: 'git tag v1 -F good; git commit -F bad',
  })
  expect([violations.length, read]).toEqual([1, ['bad']])
})

test('an obligation can be due before a certain message', async ({ project }) => {
  repositoryIn(project, FILES, {
    'r.md': ruleText({ requireFirst: 'ls', before: UNCONVENTIONAL, action: 'block' }),
  })
  const agent = await project.start()
  expect((await agent.call(bash('git commit -F good'))).verdict).toBe('allow')
  expect((await agent.call(bash('git commit -F bad'))).verdict).toBe('deny')
})

test('a broken pattern, and a pattern that is written as a plain item, are reported by line', async ({
  project,
}) => {
  const header = [
    'command:',
    '  run: gh pr create',
    '  with:',
    "    - --title: '('",
    String.raw`    - '--title ^\w+:'`,
    ...['+*', '.*', 'HEAD^', '^main', 'src\\dist', '--title fix(*):*'].map((glob) => `    - '${glob}'`),
  ]
  repositoryIn(project, {}, { 'r.md': `---\n${header.join('\n')}\n---\nWord the title plainly.\n` })
  const { frozen } = await project.start()
  expect(frozen.snapshot.problems).toMatchObject([
    { severity: 'error', line: 5 },
    { severity: 'warning', line: 6, message: expect.stringContaining("{ --option: 'PATTERN' }") },
  ])
})
