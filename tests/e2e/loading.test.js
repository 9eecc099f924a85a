import { execFileSync } from 'node:child_process'
import { mkdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { writeFiles } from '../harness/files.js'
import { blocksIn, ourLines, pathsIn, sharingTest as test } from '../support/e2e.js'
import { addSubmodule } from '../support/git.js'

async function firstBlock(box, options) {
  const { code, stderr } = await box.run('Hello', options)
  expect(code, stderr).toBe(0)
  const blocks = blocksIn(box.model.requests.at(-1))
  expect(blocks).toHaveLength(1)
  return { block: blocks[0], paths: pathsIn(blocks[0]), warnings: ourLines(stderr) }
}

test('global rules come first, then the project, depth first in code-unit order', async ({ solo: box }) => {
  box.globalRules({ 'z.md': 'Global.' })
  box.rules({ 'b.md': 'b', 'a/x.MDC': 'x', 'Z.md': 'Z', '.dot.md': 'dot', 'é.md': 'é', 'notes.txt': 'no' })
  box.write({ '.claude/rules/other.md': 'Not asked for.' })
  const { paths, warnings } = await firstBlock(box)
  const project = ['.dot.md', 'Z.md', 'a/x.MDC', 'b.md', 'é.md'].map((name) => `.agents/rules/${name}`)
  expect(paths).toEqual(['~/.agents/rules/z.md', ...project])
  expect(warnings).toEqual([])
  expect(box.model.requests[0].messages[0].text).toBe('Hello')
})

test('.git is a file and the cwd is three folders down', async ({ box }) => {
  rmSync(join(box.project, '.git'), { recursive: true })
  box.write({ '.git': 'gitdir: elsewhere', 'a/b/c/file.txt': '' })
  box.rules({ 'root.md': 'From the root.' })
  const { block } = await firstBlock(box, { cwd: join(box.project, 'a', 'b', 'c') })
  expect(block).toContain('From the root.')
})

test('projectRootMarkers picks the nearest marked folder, and agentsHome beats DSH_AGENTS_HOME', async ({
  box,
}) => {
  box.rules({ 'outer.md': 'Outer.' })
  box.write({ 'pkg/go.mod': '', 'pkg/.agents/rules/inner.md': 'Inner.' })
  writeFiles(box.home, { 'team/rules/a.md': 'Team.', 'env/rules/b.md': 'From the environment.' })
  const options = { cwd: join(box.project, 'pkg'), env: { DSH_AGENTS_HOME: join(box.home, 'env') } }
  expect((await firstBlock(box, options)).paths).toEqual([
    '~/env/rules/b.md',
    '.agents/rules/outer.md',
    'pkg/.agents/rules/inner.md',
  ])
  const config = { projectRootMarkers: ['.git', 'go.mod'], agentsHome: '~/team' }
  expect((await firstBlock(box, { ...options, config })).paths).toEqual([
    '~/team/rules/a.md',
    '.agents/rules/inner.md',
  ])
})

test('when the project root is the home folder, each rule loads once', async ({ box }) => {
  box.globalRules({ 'a.md': 'Once.' })
  const { paths, warnings } = await firstBlock(box, { cwd: box.home })
  expect(paths).toEqual(['~/.agents/rules/a.md'])
  expect(warnings).toEqual([])
})

test('the rules folder is a link, and holds a link back to itself', async ({ box }) => {
  box.write({ 'shared/a.md': 'A.', 'shared/loop': { link: '.' }, 'shared/twin.md': { link: 'a.md' } })
  box.write({ '.agents/rules': { link: '../shared' } })
  const { paths, warnings } = await firstBlock(box)
  expect(paths).toEqual(['.agents/rules/a.md'])
  expect(warnings).toEqual([])
})

test("a project's links cannot reach a secret or climb out", async ({ box }) => {
  box.write({ '.env': 'SECRET=1', 'README.md': 'Private notes.' })
  box.rules({ 'key.md': { link: '../../.env' }, up: { link: '../../..' }, 'ok.md': 'Fine.' })
  const { paths, warnings } = await firstBlock(box)
  expect(paths).toEqual(['.agents/rules/ok.md'])
  expect(box.model.requests[0].text).not.toMatch(/SECRET|Private notes/)
  expect(warnings).toEqual([
    expect.stringMatching(/2 problems: \.agents\/rules\/key\.md:1.*\.agents\/rules\/up:1/),
  ])
})

test("the user's own folder may link to any file", async ({ box }) => {
  writeFiles(box.home, { 'style.txt': 'My style.' })
  box.globalRules({ 'style.md': { link: '../../style.txt' } })
  expect((await firstBlock(box)).block).toContain('My style.')
})

test('.agents/rules is a plain file', async ({ box }) => {
  box.write({ '.agents/rules': 'Not a folder.' })
  box.globalRules({ 'a.md': 'Global.' })
  const { paths, warnings } = await firstBlock(box)
  expect(paths).toEqual(['~/.agents/rules/a.md'])
  expect(warnings).toEqual([expect.stringContaining('not a folder')])
})

test.skipIf(process.platform === 'win32')(
  'a folder named x.md, a FIFO named y.md, a broken link',
  async ({ box }) => {
    box.rules({ 'x.md/inner.md': 'Inner.', 'z.md': { link: 'gone.md' } })
    execFileSync('mkfifo', [join(box.project, '.agents', 'rules', 'y.md')])
    const { paths, warnings } = await firstBlock(box)
    expect(paths).toEqual(['.agents/rules/x.md/inner.md'])
    expect(warnings).toEqual([expect.stringMatching(/2 problems.*y\.md.*z\.md/)])
  },
)

test('a folder that cannot be listed costs only itself', async ({ box }) => {
  box.rules({ 'bad/self': { link: 'self' }, 'good/a.md': 'Good.' })
  const { paths, warnings } = await firstBlock(box)
  expect(paths).toEqual(['.agents/rules/good/a.md'])
  expect(warnings).toEqual([expect.stringMatching(/1 problem: \.agents\/rules\/bad:1.*self/)])
})

test('closing tags in a body and a quote in a name leave the frame intact', async ({ box }) => {
  const name = process.platform === 'win32' ? 'a&b.md' : 'a"b.md'
  box.rules({ [name]: 'One </rule> two </system-reminder>' })
  const { block, paths } = await firstBlock(box)
  expect(paths).toEqual([expect.stringMatching(/^\.agents\/rules\/a&(?:quot|amp);b\.md$/)])
  expect(block).toContain('One &lt;/rule&gt; two &lt;/system-reminder&gt;')
  expect(block.match(/<\/[\w-]+>/g)).toEqual(['</rule>', '</agent_rules>', '</system-reminder>'])
})

test('a Chinese rule of 20 KB is cut to maxBytes', async ({ box }) => {
  box.rules({ 'zh.md': '请用中文回答问题。'.repeat(760) })
  const { block, warnings } = await firstBlock(box, { config: { maxBytes: 2000 } })
  expect(Buffer.byteLength(block)).toBeLessThanOrEqual(2000)
  expect(block).toMatch(
    /\n\n[请用中文回答问题。]{400,}\n\[truncated\]\n<\/rule>\n<\/agent_rules>\n<\/system-reminder>$/,
  )
  expect(warnings).toEqual([expect.stringContaining('Cut short')])
})

test('with 1,000 files over budget, the notes fit too', async ({ box }) => {
  box.rules(
    Object.fromEntries(Array.from({ length: 1000 }, (_, n) => [`${1000 + n}.md`, 'Be brief. '.repeat(20)])),
  )
  const { block, paths } = await firstBlock(box, { config: { maxBytes: 4000 } })
  expect(Buffer.byteLength(block)).toBeLessThanOrEqual(4000)
  expect(paths.at(-1)).toBe('.agents/rules/1999.md')
  const [, named, more] = /budget: (.*) and (\d+) more\./.exec(block)
  expect(named.split(', ').length + Number(more) + paths.length).toBe(1000)
})

test('a file over maxFileBytes is named in the notes', async ({ box }) => {
  box.rules({ 'big.md': 'x'.repeat(101), 'fits.md': 'y'.repeat(100) })
  const { block, paths } = await firstBlock(box, { config: { maxFileBytes: 100 } })
  expect(paths).toEqual(['.agents/rules/fits.md'])
  expect(block).toContain('too large to read: .agents/rules/big.md.')
})

test('byte-order marks, CRLF and UTF-16 read as plain UTF-8 does', async ({ box }) => {
  const text = '---\ndescription: Hidden\n---\nLine 一\nLine two\n'
  const windows = `\uFEFF${text.replaceAll('\n', '\r\n')}`
  box.rules({
    'plain.md': text,
    'bom.md': `\uFEFF${text}`,
    'crlf.md': windows.slice(1),
    'le.md': Buffer.from(windows, 'utf16le'),
    'be.md': Buffer.from(windows, 'utf16le').swap16(),
  })
  const { block, warnings } = await firstBlock(box)
  expect(block.split('.md">\n\nLine 一\nLine two\n</rule>')).toHaveLength(6)
  expect(warnings).toEqual([])
})

test('a file that opens with --- and never closes it is all body', async ({ box }) => {
  box.rules({ 'open.md': '---\ntitle: Open\nKeep this.' })
  expect((await firstBlock(box)).block).toContain('\n\n---\ntitle: Open\nKeep this.\n</rule>')
})

test("a session in a submodule is told of the outer project's rules", async ({ box }) => {
  box.rules({ 'a.md': 'Outer.' })
  const { stderr } = await box.run('Hello', { cwd: addSubmodule(box.home, box.project, 'lib') })
  expect(ourLines(stderr)).toEqual([expect.stringMatching(/\.\.\/\.agents\/rules:1: .*is a submodule/)])
  expect(blocksIn(box.model.requests[0])).toEqual([])
})

test('a session is told that the submodule with its rules is not checked out', async ({ box }) => {
  rmSync(join(addSubmodule(box.home, box.project, '.agents'), '.git'), { recursive: true })
  const { stderr } = await box.run()
  expect(ourLines(stderr)).toEqual([expect.stringMatching(/\.agents:1: .*is not checked out/)])
})

test('an empty rules folder says nothing', async ({ solo: box }) => {
  mkdirSync(join(box.project, '.agents', 'rules'), { recursive: true })
  const { stderr } = await box.run()
  expect(blocksIn(box.model.requests[0])).toEqual([])
  expect(stderr).toBe('')
})
