import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { blocksIn, LONG_TASK, summariesOf, sharingTest as test } from '../support/e2e.js'
import { delegate } from '../support/enforcing.js'

const SYSTEM_PROMPT = { mode: 'system-prompt' }
const lastBlocks = (box) => blocksIn(box.model.requests.at(-1))
const deleteRules = (box) => rmSync(join(box.project, '.agents'), { recursive: true })

test('with no rule files the request is as without the plugin, in each mode', async ({ solo: box }) => {
  await box.run('Hello', { patch: [{ id: 'agents-rules', disabled: true }] })
  for (const config of [{}, SYSTEM_PROMPT]) await box.run('Hello', { config })
  // The newer host adds its list of packages and its own log, which are not for the model.
  const [without, ...withPlugin] = box.model.requests.map(({ body }) =>
    Object.entries(body).filter(([key]) => !key.startsWith('dsh_')),
  )
  expect(withPlugin).toEqual([without, without])
})

test.for([{}, SYSTEM_PROMPT])('a session is frozen, and a new one is not: %o', async (config, { box }) => {
  box.rules({ 'a.md': 'Old text.' })
  const host = await box.start({ config })
  const session = await host.create()
  await session.say('One')
  box.rules({ 'a.md': 'New text.', 'b.md': 'Added.' })
  await session.say('Two')
  await (await host.create()).say('Three')
  const [first, second, third] = box.model.requests
  expect(second.body.messages.slice(0, first.body.messages.length)).toEqual(first.body.messages)
  expect(second.text.match(/Old text|New text|Added/g)).toEqual(['Old text'])
  expect(third.text.match(/Old text|New text|Added/g)).toEqual(['New text', 'Added'])
})

test("the block's row counts the rules, their size and their problems", async ({ box }) => {
  box.rules({ 'a.md': 'x'.repeat(2000), 'b.md': 'B.', 'empty.md': '' })
  const session = await (await box.start()).create()
  await session.say('Hello')
  expect(await summariesOf(session)).toEqual(['2 rules loaded, 2.3 KB, 1 with problems. /rules lists them'])
})

test.for([{}, SYSTEM_PROMPT])('{{ }} arrives as written: %o', async (config, { box }) => {
  box.rules({ 'a.md': 'Use {{ user.name }} and {{model}} and $& too.' })
  expect((await box.run('Hello', { config })).code).toBe(0)
  expect(box.model.requests[0].text).toContain('Use {{ user.name }} and {{model}} and $& too.')
})

test('system-prompt mode puts the block right after the persona, and sends no message', async ({ box }) => {
  box.rules({ 'a.md': 'A.' })
  await box.run('Hello', { config: SYSTEM_PROMPT })
  expect(box.model.requests[0].system).toMatch(/You are a coding agent .*\n\n<system-reminder>\n/)
  expect(lastBlocks(box)).toEqual([])
})

test('a preset that discards sections gets the block as a message', async ({ box }) => {
  box.rules({ 'a.md': 'A.' })
  const host = await box.start({ profile: 'web', config: SYSTEM_PROMPT })
  for (const preset of ['minimal', 'standard']) await (await host.create({ preset })).say('Hello')
  const where = box.model.requests.map((request) => [
    blocksIn(request).length,
    request.system.includes('<agent_rules>'),
  ])
  expect(where).toEqual([
    [1, false],
    [0, true],
  ])
})

test('after /compact the frozen text is sent again, once', async ({ box }) => {
  box.rules({ 'a.md': 'Old text.' })
  const session = await (await box.start()).create()
  await session.say(LONG_TASK)
  box.rules({ 'a.md': 'New text.' })
  await session.command('/compact')
  expect(await summariesOf(session)).toEqual([])
  await session.say('Two')
  await session.say('Three')
  expect(lastBlocks(box)).toEqual(blocksIn(box.model.requests[0]))
})

test('the retry after a context overflow has the block', async ({ box }) => {
  box.rules({ 'a.md': 'A.' })
  const session = await (await box.start()).create()
  await session.say(LONG_TASK)
  box.model.script({ status: 400, error: "This model's maximum context length is 100 tokens" })
  expect(await session.say('Two')).toEqual({ kind: 'completed' })
  expect(box.model.requests.at(-1).text).not.toContain(LONG_TASK)
  expect(lastBlocks(box)).toEqual(blocksIn(box.model.requests[0]))
})

test('across restarts a session gets a new block only when the rules changed', async ({
  restarting: box,
}) => {
  box.rules({ 'a.md': 'Old text.' })
  let host = await box.start()
  const { id, say } = await host.create()
  await say('One')
  async function resume() {
    await host.stop()
    host = await box.start()
    expect(await (await host.resume(id)).say('Again')).toEqual({ kind: 'completed' })
    return lastBlocks(box)
  }
  expect(await resume()).toEqual([expect.stringContaining('Old text.')])
  box.rules({ 'a.md': 'New text.' })
  expect((await resume()).slice(1)).toEqual([expect.stringMatching(/replace all earlier rules.*New text/s)])
  expect(await resume()).toHaveLength(2)
  deleteRules(box)
  expect((await resume()).slice(2)).toEqual([expect.stringContaining('no longer apply')])
  expect(await resume()).toHaveLength(3)
})

test('a fork reads the files afresh', async ({ box }) => {
  box.rules({ 'a.md': 'Old text.' })
  const parent = await (await box.start()).create()
  await parent.say('One')
  await (await parent.fork()).say('Unchanged')
  expect(lastBlocks(box)).toHaveLength(1)
  box.rules({ 'a.md': 'New text.' })
  await (await parent.fork()).say('Changed')
  expect(lastBlocks(box)).toEqual([
    expect.stringContaining('Old text.'),
    expect.stringContaining('New text.'),
  ])
})

test.for(['subagent', 'subagent_fork'])(
  "a %s has its parent's rules, once, though the files are gone",
  async (tool, { box }) => {
    box.rules({ 'a.md': 'Inherited.' })
    const session = await (await box.start()).create()
    await session.say('One')
    deleteRules(box)
    const child = box.model.subagent('Child task')
    box.model.script(delegate('Child task', tool))
    await session.say('Delegate')
    await expect.poll(() => child.length, { timeout: 30_000 }).toBe(1)
    expect(blocksIn(child[0])).toEqual([expect.stringContaining('Inherited.')])
  },
)

test('a block from the earlier plugin of this name is replaced, not doubled', async ({ box }) => {
  box.rules({ 'a.md': 'Current.' })
  const session = await (await box.start()).create()
  const text = '<system-reminder>\nRules.\n<agent_rules>\nStale.\n</agent_rules>\n</system-reminder>'
  await session.append({
    id: 'old',
    role: 'user',
    content: [{ type: 'text', text }],
    source: { kind: 'agents-rules' },
  })
  await session.say('Hello')
  expect(lastBlocks(box)).toEqual([text, expect.stringMatching(/replace all earlier rules.*Current/s)])
})

test('a user who pastes a block does not displace the real one', async ({ box }) => {
  box.rules({ 'a.md': 'A.' })
  const host = await box.start()
  await (await host.create()).say('Hello')
  const [block] = lastBlocks(box)
  const session = await host.create()
  await session.say(block)
  await session.say('Again')
  expect(lastBlocks(box)).toEqual([block, block])
})
