import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect } from 'vitest'
import { writeFiles } from '../harness/files.js'
import { hasRecording, readLog, readRecording, RELEASES } from '../release/recordings.js'
import { installSession, logIn, parseLog } from '../release/session-log.js'
import { installSessionState } from '../release/session-state.js'
import { blocksIn, openStored, test } from '../support/e2e.js'
import { bash, fileIn, framesIn, lastFrames, toolResults, turn } from '../support/enforcing.js'

const textOf = ({ content }) => content.map((block) => block.text ?? '').join('')

/** Puts a release's session into the sandbox's store, and returns its id and what it holds. */
function store(box, version) {
  const log = readLog(version)
  const events = parseLog(logIn(box, log))
  const messagesOf = (...types) =>
    events.filter(({ type }) => types.includes(type)).map(({ data }) => data.message ?? data)
  // A later host may word its own notices anew, so only the user's, the model's and our messages are compared.
  const texts = messagesOf('user/message', 'assistant/message')
    .filter((message) => message.source.kind !== 'plugin' || textOf(message).startsWith('<system-'))
    .map(textOf)
    .filter(Boolean)
  return {
    id: installSession(box, log),
    texts,
    results: messagesOf('tool/result').map(({ content }) => textOf(content[0])),
    frames: framesIn({ messages: texts.map((text) => ({ role: 'user', text })) }),
  }
}

async function expectWhole(box, session, { texts, results, frames }) {
  const opened = (await session.messages()).map(textOf)
  expect(opened.filter((text) => texts.includes(text))).toEqual(texts)

  expect(await turn(box, session, 'Still here.')).toBe(1)
  const request = box.model.requests.at(-1)
  for (const text of texts) expect(request.text).toContain(text)
  expect(toolResults(request)).toEqual(results.map((text) => expect.stringContaining(text)))
  expect(blocksIn(request)).toHaveLength(1)
  expect(lastFrames(box)).toEqual(frames)
}

test('the stored session of each release opens without the plugin', async ({ bare }) => {
  const sessions = RELEASES.map((version) => store(bare, version))
  const host = await bare.start()
  for (const stored of sessions) await expectWhole(bare, await openStored(host, stored.id), stored)
})

describe.for(RELEASES)('from %s', (version) => {
  const { home, offences, owed } = readRecording(version, 'session.json')
  const frames = offences.map(({ frame }) => frame)
  const writes = offences.flatMap(({ reply }) => reply.calls ?? []).filter(({ name }) => name === 'write')

  async function offend(box, session) {
    for (const { reply } of offences) await turn(box, session, reply)
    // This request would bring a reminder that is still waiting.
    await turn(box, session)
  }

  test('a stored session resumes whole, and neither its rules block nor a used-up rule comes again', async ({
    box,
  }) => {
    writeFiles(box.home, home)
    const stored = store(box, version)
    expect(stored.frames.slice(0, frames.length)).toEqual(frames)
    const host = await box.start()
    const session = await openStored(host, stored.id)
    await expectWhole(box, session, stored)

    await offend(box, session)
    expect(lastFrames(box)).toEqual(stored.frames)
    expect(writes.map(({ args }) => fileIn(box, args.file_path))).toEqual(
      writes.map(({ args }) => args.content),
    )

    // The above would also pass if those rules no longer fired at all, so a new session has to get their frames.
    for (const { args } of writes) rmSync(join(box.project, args.file_path))
    await offend(box, await host.create())
    expect(lastFrames(box)).toEqual(frames)
  })

  test.runIf(hasRecording(version, 'state.json'))(
    'a stored session still owes what it did',
    async ({ box }) => {
      writeFiles(box.home, home)
      const { id, frames: earlier } = store(box, version)
      installSessionState(box, id, readRecording(version, 'state.json'))
      const session = await openStored(await box.start(), id)
      // A call is denied for a match first, so the obligation shows only once the match is forgiven.
      for (const name of owed) {
        await turn(box, session, bash('git commit -am Notes'))
        expect(toolResults(box.model.requests.at(-1)).at(-1)).toContain(name)
        expect(lastFrames(box).slice(earlier.length).at(-1)).toMatch(new RegExp(`:${name}$`))
        await session.command(`/rules forgive ${name}`)
      }
    },
  )

  test('a config with every key boots the host, and takes effect', async ({ box }) => {
    const boot = readRecording(version, 'boot.json')
    writeFiles(box.home, boot.home)
    const session = await (await box.start({ config: boot.config })).create()
    // What a hook injects may come only with the second request.
    await turn(box, session)
    await turn(box, session)
    const { text } = box.model.requests.at(-1)
    expect([...boot.given, ...boot.withheld].filter((line) => text.includes(line))).toEqual(boot.given)
  })
})
