import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, vi } from 'vitest'
import { call } from '../harness/model.js'
import { HOST, ourLines } from './e2e.js'
import { ruleText } from './rule-text.js'

export { ruleText }

export const banned = (header, body = 'Do not say it.') => ruleText({ condition: 'banned', ...header }, body)

export const ANY = ruleText(
  { condition: ': any\\b', globs: ['src/**'], action: 'block' },
  'Give it its real type.',
)

export const MORE_TOOLS = { plugins: [new URL('more-tools-plugin.js', import.meta.url)] }

export const write = (file_path, content) => call('write', { file_path, content })
export const read = (file_path) => call('read', { file_path })
export const edit = (file_path, old_string, new_string) => call('edit', { file_path, old_string, new_string })
export const bash = (command, more) => call('bash', { command, description: 'Do the work', ...more })
export const runCode = (code) => call('run_code', { code, description: 'Do the work' })
/** Only the older host can be told to wait for a subagent, so script it with `model.subagent`. */
export const delegate = (prompt, tool = 'subagent') =>
  call(tool, { description: 'Help', prompt, ...(tool === 'subagent' && { run_in_background: false }) })
export const together = (...replies) => ({ calls: replies.flatMap(({ calls }) => calls) })

export const CODE_MODE = { env: { DSH_TOOLS_MODE: HOST.codeMode } }

export const fileIn = (box, name) =>
  existsSync(join(box.project, name)) ? readFileSync(join(box.project, name), 'utf8') : undefined

/** The rule frames among a request's user messages, as `interrupt:NAME`, `reminder:NAME` or `path:NAME`. */
export const framesIn = (request) =>
  request.messages
    .filter(({ role }) => role === 'user')
    .flatMap(({ text }) => [...text.matchAll(/<system-(\w+) reason="(\w+)" rule="([^"]*)"/g)])
    .map(([, tag, reason, name]) => `${reason === 'rule_violation' ? tag : reason.split('_')[0]}:${name}`)

export const lastFrames = (box) => framesIn(box.model.requests.at(-1))

export const toolResults = (request) =>
  request.messages.filter(({ role }) => role === 'tool').map(({ text }) => text)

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
