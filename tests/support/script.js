// Rules and replies to script a model with, and ways to read what it was sent. Nothing here needs a host.
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ruleText } from './rule-text.js'

export { ruleText }

export const banned = (header, body = 'Do not say it.') => ruleText({ condition: 'banned', ...header }, body)

export const ANY = ruleText(
  { condition: ': any\\b', globs: ['src/**'], action: 'block' },
  'Give it its real type.',
)

/** A reply that makes one tool call. */
export const call = (name, args) => ({ calls: [{ name, args }] })
export const write = (file_path, content) => call('write', { file_path, content })
export const read = (file_path) => call('read', { file_path })
export const edit = (file_path, old_string, new_string) => call('edit', { file_path, old_string, new_string })
export const bash = (command, more) => call('bash', { command, description: 'Do the work', ...more })
export const runCode = (code) => call('run_code', { code, description: 'Do the work' })
/** Only the older host can be told to wait for a subagent, so script it with `model.subagent`. */
export const delegate = (prompt, tool = 'subagent') =>
  call(tool, { description: 'Help', prompt, ...(tool === 'subagent' && { run_in_background: false }) })
export const together = (...replies) => ({ calls: replies.flatMap(({ calls }) => calls) })

export const fileIn = (box, name) =>
  existsSync(join(box.project, name)) ? readFileSync(join(box.project, name), 'utf8') : undefined

/** The rule frames among a request's user messages, as `interrupt:NAME`, `reminder:NAME` or `path:NAME`. */
export const framesIn = (request) =>
  request.messages
    .filter(({ role }) => role === 'user')
    .flatMap(({ text }) => [...text.matchAll(/<system-(\w+) reason="(\w+)" rule="([^"]*)"/g)])
    .map(([, tag, reason, name]) => `${reason === 'rule_violation' ? tag : reason.split('_')[0]}:${name}`)

export const toolResults = (request) =>
  request.messages.filter(({ role }) => role === 'tool').map(({ text }) => text)

export const hasProgram = (name) => spawnSync(name, ['--version']).status === 0

/** A command that puts text at a file's end in a way that only running it shows. It needs only Node. */
export const unseenAppend = (path, text) =>
  `node -e 'fs.appendFileSync(atob("${btoa(path)}"), atob("${btoa(text)}"))'`
