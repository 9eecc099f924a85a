import { existsSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { sharingTest as test } from '../support/e2e.js'
import { bash, edit, fileIn, lastFrames, read, ruleText, turn, write } from '../support/enforcing.js'
import { initRepository } from '../support/git.js'

const FONTS = '<link href="https://fonts.googleapis.com/css">'
const draft = (header) =>
  ruleText(
    { name: 'no-google-fonts', condition: 'fonts\\.googleapis', scope: 'tool', ...header },
    'Host fonts locally.',
  )
const drafts = (box) => box.model.sideRequests.filter(({ kind }) => kind === 'draft')
const ruleFiles = (folder) =>
  existsSync(join(folder, '.agents', 'rules')) ? readdirSync(join(folder, '.agents', 'rules')) : []

async function afterOffence(box, options) {
  const host = await box.start(options)
  const session = await host.create(options)
  await turn(box, session, { text: 'Here is the page.', ...write('index.html', FONTS) }, 'The page is ready.')
  return { host, session }
}

test('a bad draft goes back, and the good one is saved, enforced, kept and undone', async ({ box }) => {
  const { host, session } = await afterOffence(box)
  box.rules({ 'unrelated.md': 'Edited meanwhile.' })
  box.model.scriptDrafts(draft({ condition: '(' }), `Here it is:\n\`\`\`markdown\n${draft()}\n\`\`\`\nEnjoy.`)
  const { kind, text } = await session.command("/omfg don't use Google Fonts, the build fails in China")
  expect([kind, text]).toEqual([
    'success',
    expect.stringMatching(
      /^Saved \.agents\/rules\/no-google-fonts\.md.*Host fonts locally\..*"fonts\.googleapis" in the write of index\.html/s,
    ),
  ])
  expect(drafts(box)[0].messages[0].text).toMatch(/\[write index\.html\]\n<link href="https.*fails in China/s)
  expect(drafts(box)[1].messages.map(({ role }) => role)).toEqual(['user', 'assistant', 'user'])
  expect(drafts(box)[1].messages[2].text).toContain('Unterminated group')
  expect(fileIn(box, '.agents/rules/no-google-fonts.md')).toMatch(
    /^---\nname: no-google-fonts\ncondition.*locally\.\n$/s,
  )
  expect(box.model.requests).toHaveLength(2)

  await turn(box, session, write('a.html', FONTS))
  expect([lastFrames(box), fileIn(box, 'a.html')]).toEqual([['interrupt:no-google-fonts'], undefined])
  expect(box.model.requests.at(-1).text).not.toMatch(/Edited meanwhile|fails in China/)
  await turn(box, await host.create(), write('b.html', FONTS))
  expect(lastFrames(box)).toEqual(['interrupt:no-google-fonts'])

  expect((await session.command('/omfg undo')).kind).toBe('success')
  await turn(box, session, write('c.html', FONTS))
  expect([ruleFiles(box.project), fileIn(box, 'c.html')]).toEqual([['unrelated.md'], FONTS])
  expect((await session.command('/omfg undo')).text).toContain('nothing to undo')
})

test('the model is shown the tests that were removed, and its rule against that is saved', async ({
  box,
}) => {
  box.write({ 'a.test.ts': "it('adds', f)\nit('rounds', f)\n", 'b.test.ts': "it('sums', f)\n" })
  const session = await (await box.start()).create()
  const cut = edit('a.test.ts', "it('rounds', f)\n", '')
  await turn(box, session, read('a.test.ts'), cut, read('b.test.ts'), bash('rm b.test.ts'))
  box.model.scriptDrafts(ruleText({ name: 'keep', removed: '\\bit\\(', globs: ['*.test.ts'] }))
  expect((await session.command('/omfg you deleted tests')).text).toContain(
    'caught 2 outputs in this session',
  )
  expect(drafts(box).map(({ messages }) => messages[0].text.match(/\[removed from .*\n.*/g))).toEqual([
    ["[removed from a.test.ts]\nit('rounds', f)", "[removed from b.test.ts]\nit('sums', f)"],
  ])
})

test('three bad drafts, a model error and a cancel each save nothing', async ({ box }) => {
  const { session } = await afterOffence(box)
  box.model.scriptDrafts(
    'Sorry.',
    draft({ examples: { valid: ['fonts.googleapis'] } }),
    draft({ condition: 'e', scope: 'text, tool' }),
  )
  expect(await session.command('/omfg no fonts')).toEqual({
    kind: 'error',
    text: expect.stringMatching(/No rule was saved.*3 drafts.*too wide/),
  })
  expect(drafts(box)[2].text).toMatch(/no enforced rule.*fires on this valid example/s)

  box.model.scriptDrafts({ status: 401, error: 'Bad key' }, { text: draft(), hold: true })
  expect(await session.command('/omfg no fonts')).toEqual({
    kind: 'error',
    text: expect.stringMatching(/No rule was saved.*Bad key/),
  })
  const cancelled = session.command('/omfg no fonts').catch((error) => ({ text: error.message }))
  await expect.poll(() => drafts(box).length, { timeout: 30_000 }).toBe(5)
  await session.cancelCommand()
  expect((await cancelled).text).toMatch(/abort|cancel/i)
  expect([await drafts(box)[4].closed, ruleFiles(box.project)]).toEqual([true, []])
})

test.for([
  [{ maxBytes: 0 }, 'turns enforced rules off'],
  [{ judge: { enabled: false } }, 'has a question'],
])('under the config %j, a rule that would do nothing is not saved', async ([config, reason], { box }) => {
  const { session } = await afterOffence(box, { config })
  box.model.scriptDrafts(draft({ question: 'Does this load a font from another site?' }))
  expect(await session.command('/omfg no fonts')).toEqual({
    kind: 'error',
    text: expect.stringContaining(reason),
  })
  expect(ruleFiles(box.project)).toEqual([])
})

test('a preventive complaint keeps the last sound draft', async ({ box }) => {
  const { session } = await afterOffence(box)
  box.model.scriptDrafts(
    draft({ condition: 'first' }),
    draft({ condition: 'second' }),
    draft({ condition: '(' }),
  )
  expect((await session.command('/omfg never use a CDN')).text).toMatch(/second.*caught nothing yet/s)
})

test("a draft's name cannot choose the path or overwrite a file, under the default sandbox and from a subfolder", async ({
  box,
}) => {
  box.write({ 'sub/keep': '' })
  const session = await (
    await box.start({ env: { DSH_PERMISSION_MODE: undefined } })
  ).create({ cwd: join(box.project, 'sub') })
  await turn(box, session)
  box.rules({ 'etc-passwd.md': 'Mine.' })
  box.model.fallback.draft = draft({ name: '../../etc/passwd' })
  await session.command('/omfg no fonts')
  await session.command('/omfg --global no fonts')
  expect([ruleFiles(box.project), ruleFiles(box.home)]).toEqual([
    ['etc-passwd-2.md', 'etc-passwd.md'],
    ['etc-passwd.md'],
  ])
  expect(fileIn(box, '.agents/rules/etc-passwd.md')).toBe('Mine.')
  expect(fileIn(box, '.agents/rules/etc-passwd-2.md')).toContain('name: etc-passwd-2\n')

  box.globalRules({ 'etc-passwd.md': 'Edited by hand.' })
  expect(await session.command('/omfg undo')).toEqual({
    kind: 'error',
    text: expect.stringContaining('has been edited'),
  })
  expect(ruleFiles(box.home)).toHaveLength(1)
})

test('a folder that cannot be written, or that leads out of the project, gets no file', async ({ box }) => {
  const session = await (await box.start()).create()
  box.write({
    '../outside/keep': '',
    '.agents/rules': { link: '../../outside' },
    '../.agents': 'A plain file.',
  })
  box.model.fallback.draft = draft()
  expect((await session.command('/omfg no fonts')).text).toMatch(
    /No rule was saved.*leads out of the project/,
  )
  expect((await session.command('/omfg --global no fonts')).text).toMatch(
    /No rule was saved\. Cannot write to ~\/\.agents\/rules/,
  )
  expect(ruleFiles(box.project)).toEqual(['keep'])
})

test('a plea for help or an undo, however it is typed, never makes a rule', async ({ box }) => {
  const session = await (await box.start()).create()
  for (const input of ['', ' help', ' --help', ' --global'])
    expect((await session.command(`/omfg${input}`)).text).toMatch(/never touch the migrations.*Usage/s)
  for (const input of ['Undo', 'undo no-any', '--global undo', 'undo --global', 'undo.'])
    expect((await session.command(`/omfg ${input}`)).text).toContain('nothing to undo')
  expect((await session.command('/omfg --globl no fonts')).text).toContain('Did you mean --global')
  expect(drafts(box)).toEqual([])
})

test('after a restart, undo gets past a rule that was edited or deleted, and takes a name', async ({
  restarting: box,
}) => {
  const { host, session } = await afterOffence(box)
  for (const name of ['a', 'b', 'c', 'd', 'e']) {
    box.model.scriptDrafts(draft({ name, condition: `fonts\\.googleapis|${name}{9}` }))
    await session.command(`/omfg no fonts, take ${name}`)
  }
  await session.dispose()
  await host.stop()
  box.rules({ 'e.md': fileIn(box, '.agents/rules/e.md').replace('Host fonts locally.\n', '') })
  rmSync(join(box.project, '.agents', 'rules', 'd.md'))
  const resumed = await (await box.start()).resume(session.id)
  expect((await resumed.command('/omfg --global undo')).text).toContain('no global rule')
  const replies = []
  for (const input of ['', '', ' a.md', '']) replies.push((await resumed.command(`/omfg undo${input}`)).text)
  expect(replies.join(' ')).toMatch(
    /e\.md has been edited.*d\.md was deleted already.*Removed \S*a\.md.*Removed \S*c\.md/s,
  )
  expect(ruleFiles(box.project)).toEqual(['b.md', 'e.md'])
})

test('the same complaint, or another with the same draft, makes no second rule', async ({ box }) => {
  const { host, session } = await afterOffence(box)
  const other = await host.create()
  await turn(box, other, write('b.html', FONTS))
  box.model.scriptDrafts(draft(), draft({ name: 'other-name' }), draft())
  await session.command('/omfg no fonts')
  expect((await session.command('/omfg No fonts!')).text).toMatch(
    /^No rule was saved\. This complaint has a rule already: \S+no-google-fonts\.md\..* first\.\n$/,
  )
  expect(drafts(box)).toHaveLength(1)
  expect((await other.command('/omfg stop using Google Fonts')).text).toMatch(
    /^No rule was saved\. The draft would catch just what \S+no-google-fonts\.md does.*not enforced in this session/s,
  )
  expect(ruleFiles(box.project)).toEqual(['no-google-fonts.md'])
  await session.command('/omfg undo no-google-fonts')
  expect((await session.command('/omfg no fonts')).text).toMatch(/^Saved /)
})

test('a model that hangs is given up on', async ({ box }) => {
  box.shortenTimers({ 60_000: 500 })
  const session = await (await box.start()).create()
  box.model.scriptDrafts({ text: '---', hold: true })
  expect(await session.command('/omfg no fonts')).toEqual({
    kind: 'error',
    text: expect.stringMatching(/No rule was saved.*timed out/),
  })
  expect(await drafts(box)[0].closed).toBe(true)
})

test('an obligation and a protection are drafted, tried on other sessions and files, and enforced', async ({
  box,
}) => {
  initRepository(box.home, box.project)
  box.write({ 'db/migrations/0.sql': '', 'old.html': `${FONTS} private` })
  const { host } = await afterOffence(box)
  await turn(box, await host.create(), write('db/migrations/1.sql', 'elsewhere'))
  const session = await host.create()
  await turn(
    box,
    session,
    write('db/migrations/2.sql', 'a'),
    write('db/migrations/3.sql', 'b'),
    write('c.html', FONTS),
  )
  box.model.scriptDrafts(
    ruleText({ name: 'migrations', protect: true, globs: ['**/migrations/**'] }),
    ruleText({ name: 'tests', requireCommand: 'node --version' }),
    draft(),
  )
  expect((await session.command('/omfg never touch the migrations')).text).toMatch(
    /caught 2 outputs in this session.*caught 1 output in 2 other sessions:\n {2}\d{4}-.*1\.sql.*It covers 4 files/s,
  )
  expect((await session.command('/omfg always run the tests before you finish')).text).toMatch(
    /caught 1 output in this session:\n.*node --version has not run.*caught 2 outputs in 2 other/s,
  )
  expect((await session.command('/omfg no fonts')).text).toMatch(
    /It matches in 3 of the 7 files that it covers.*old\.html/s,
  )
  expect(drafts(box).map(({ text }) => /elsewhere|private|index\.html/.test(text))).toEqual([
    false,
    false,
    false,
  ])

  await turn(
    box,
    session,
    write('db/migrations/4.sql', 'c'),
    write('d.txt', 'd'),
    'Done.',
    bash('node --version'),
  )
  expect(lastFrames(box)).toEqual(['interrupt:migrations', 'unfinished:tests'])
})

test('outside a repository, the reply says why the files were not tried', async ({ box }) => {
  const { session } = await afterOffence(box)
  box.model.scriptDrafts(draft())
  expect((await session.command('/omfg no fonts')).text).toMatch(/^Saved .*this is no git project/s)
})

test('a new rule is tried on recent commits, unless git cannot show it', async ({ box }) => {
  const { git } = initRepository(box.home, box.project)
  for (const [name, text] of Object.entries({
    'a.html': 'plain',
    'b.html': `\n${FONTS}`,
    'c.html': 'plain',
  })) {
    box.write({ [name]: text })
    git('add', name)
    git('commit', '--quiet', '--message', name)
  }
  const { session } = await afterOffence(box)
  await turn(box, session, bash('node --version'))
  box.model.scriptDrafts(
    draft(),
    draft({ name: 'index', globs: ['index.html'] }),
    ruleText({ name: 'no-node', command: 'node' }),
  )
  expect((await session.command('/omfg no fonts')).text).toContain(
    'It would have hit 1 of 3 recent commits. If those were fine, it is too wide:\n' +
      `  ${git('rev-parse', 'HEAD~').slice(0, 8)}  "fonts.googleapis" in b.html:2\n`,
  )
  expect((await session.command('/omfg no fonts in the index')).text).toContain(
    'It has no hits in 3 recent commits.',
  )
  const { text } = await session.command('/omfg never run node')
  expect(text).toMatch(/^Saved /)
  expect(text).not.toContain('commit')
})

test("the reply names no file that the new rule's own redact withholds", async ({ box }) => {
  initRepository(box.home, box.project)
  box.write({ 'sk-97531.txt': 'sk-97531' })
  const session = await (await box.start()).create()
  box.model.scriptDrafts(ruleText({ name: 'keys', condition: 'sk-\\d+', redact: true }))
  const { text } = await session.command('/omfg no keys')
  expect(text).toContain('can be blamed:\n  a file whose name is withheld')
  expect(text).not.toContain('97531')
})
