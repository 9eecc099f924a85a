import { readFileSync } from 'node:fs'
import { describe, expect } from 'vitest'
import { writeFiles } from '../harness/files.js'
import { inRelease, readRecording, RELEASES } from '../release/recordings.js'
import { installSession, parseLog } from '../release/session-log.js'
import { blocksIn, openStored, test } from '../support/e2e.js'
import { fileIn, lastFrames, turn } from '../support/enforcing.js'

const textOf = ({ content }) => content.map((block) => block.text ?? '').join('')

describe.for(RELEASES)('from %s', (version) => {
  const { home, offences } = readRecording(version, 'session.json')
  const frames = offences.map(({ frame }) => frame)
  const log = readFileSync(inRelease(version, 'session.jsonl'), 'utf8')
  // A later host may word its own notices anew, so only the user's, the model's and our messages are compared.
  const storedTexts = parseLog(log)
    .filter(({ type }) => type === 'user/message' || type === 'assistant/message')
    .map(({ data }) => data.message ?? data)
    .filter((message) => message.source.kind !== 'plugin' || textOf(message).startsWith('<system-'))
    .map(textOf)
    .filter(Boolean)

  async function resume(box) {
    writeFiles(box.home, home)
    const id = installSession(box, log)
    return openStored(await box.start(), id)
  }

  async function expectWhole(box, session) {
    const opened = (await session.messages()).map(textOf)
    expect(opened.filter((text) => storedTexts.includes(text))).toEqual(storedTexts)

    expect(await turn(box, session, 'Still here.')).toBe(1)
    const [request] = box.model.requests
    for (const text of storedTexts) expect(request.text).toContain(text)
    expect(blocksIn(request)).toHaveLength(1)
    expect(lastFrames(box)).toEqual(frames)
  }

  async function offend(box, session) {
    for (const { reply } of offences) await turn(box, session, reply)
    // This request would bring a reminder that is still waiting.
    await turn(box, session)
  }

  test('a stored session resumes whole, with no second rules block', async ({ box }) => {
    await expectWhole(box, await resume(box))
  })

  test('a stored session opens without the plugin', async ({ bare }) => {
    await expectWhole(bare, await resume(bare))
  })

  test('in a stored session, used-up rules stay used up and a path rule is not given again', async ({
    box,
  }) => {
    await offend(box, await resume(box))
    expect(lastFrames(box)).toEqual(frames)
    const writes = offences.flatMap(({ reply }) => reply.calls ?? []).filter(({ name }) => name === 'write')
    expect(writes.map(({ args }) => fileIn(box, args.file_path))).toEqual(
      writes.map(({ args }) => args.content),
    )
  })

  // Without this, the test above would also pass if those rules no longer fired at all.
  test('in a new session, the same rule files and replies bring the same frames', async ({ box }) => {
    writeFiles(box.home, home)
    await offend(box, await (await box.start()).create())
    expect(lastFrames(box)).toEqual(frames)
  })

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
