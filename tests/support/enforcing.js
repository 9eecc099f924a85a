import { expect, vi } from 'vitest'
import { HOST, ourLines } from './e2e.js'
import { framesIn } from './script.js'

export * from './script.js'

export const MORE_TOOLS = { plugins: [new URL('more-tools-plugin.js', import.meta.url)] }

export const CODE_MODE = { env: { DSH_TOOLS_MODE: HOST.codeMode } }

export const lastFrames = (box) => framesIn(box.model.requests.at(-1))

/** One headless turn with these replies, which must end well. */
export async function play(box, replies, options) {
  box.model.script(...replies)
  const { code, stdout, stderr } = await box.run('Hello', options)
  expect(code, stderr).toBe(0)
  return { stdout, told: ourLines(stderr).map((line) => line.slice('dsh-agents-rules: '.length)) }
}

/** Plays one turn of a running session, and returns how many requests it took. */
export async function turn(box, session, ...replies) {
  const before = box.model.requests.length
  box.model.script(...replies)
  expect(await session.say('Go on')).toEqual({ kind: 'completed' })
  return box.model.requests.length - before
}

/** A reply that comes once a subagent has made this many requests, for a host that does not wait for one. */
export const afterSubagent =
  (requests, count, reply = 'Done.') =>
  async () => {
    await vi.waitUntil(() => requests.length >= count, { timeout: 60_000 })
    return reply
  }
