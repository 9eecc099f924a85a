// The judge as the host calls it, with files in memory in place of the host.
import { resolve } from 'node:path'
import { isMatch } from '../../src/core/conditions/kind.ts'
import { defaultConfig } from '../../src/core/config.ts'
import { Workspace } from '../../src/core/events/workspace.ts'
import { projectPath } from '../../src/core/globs.ts'
import { judgeAll } from '../../src/core/judge/judge.ts'
import { redact } from '../../src/core/judge/redact.ts'
import { Rulebook } from '../../src/core/judge/rulebook.ts'
import { CallStream } from '../../src/core/judge/streams.ts'
import { parseRule } from '../../src/core/rules/parse.ts'
import { fixedRules } from '../../src/core/session/rules.ts'
import { Session } from '../../src/core/session/session.ts'
import { eventsOfCall } from '../../src/core/tools/call-events.ts'
import { astParser as parser } from '../../src/node/ast-grep.ts'
import { ruleText } from './rule-text.js'

export const ROOT = resolve('/project')

/** The rules are named `r0`, `r1` and so on. */
export function bookOf(...headers) {
  const rules = headers.map((header, index) => parseRule(`r${index}`, ruleText(header), { parser }).rule)
  return new Rulebook(rules, ROOT, { parser })
}

/** A session with no files, as `test` and examples use. */
export const sessionOf = (book) => new Session(fixedRules({ book }, defaultConfig()), { root: ROOT })

/** `files` has each file's text by its path, or `null` for one that cannot be read. */
export function workspaceWith(files = {}) {
  const realPath = (spelled) => projectPath(spelled, ROOT)
  const below = (spelled) =>
    Object.keys(files).filter((path) => `/${path}`.startsWith(`/${realPath(spelled)}/`.replace('//', '/')))
  const typeOf = (spelled) =>
    realPath(spelled) in files ? 'file' : below(spelled).length > 0 ? 'directory' : undefined
  return new Workspace(ROOT, ROOT, {
    realPath: async (spelled) => realPath(spelled),
    inspect: async (spelled) =>
      typeOf(spelled) && { type: typeOf(spelled), isLink: false, size: 1, version: '1' },
    readBytes: async (spelled) => Buffer.from(files[realPath(spelled)]),
    async list(spelled) {
      const names = below(spelled).map(
        (path) => projectPath(path, resolve(ROOT, spelled), ROOT).split('/')[0],
      )
      return [...new Set(names)].map((name) => ({
        name,
        isFolder: typeOf(`${spelled}/${name}`) === 'directory',
      }))
    },
  })
}

/** The violations of a call, as the last check finds them. */
export async function checkCall(book, workspace, { name, args }) {
  const events = await eventsOfCall(name, args, workspace)
  return redact(book, await judgeAll(book, events), events)
}

/** The hits of a call that streams in pieces: those given `early`, and those given at its `end`. */
export async function streamCall(book, workspace, { name, args }, pieceSize = 3) {
  const [stream, json] = [new CallStream(book, name, workspace), JSON.stringify(args)]
  const early = []
  for (let at = 0; at < json.length; at += pieceSize) {
    early.push(...stream.push(json.slice(at, at + pieceSize)))
    if (stream.hasNewFile) early.push(...(await stream.lookAtFile()))
  }
  return { early, end: (await stream.end()).filter(isMatch) }
}

export const writing = (file_path, content) => ({ name: 'write', args: { file_path, content } })
export const editing = (file_path, old_string, new_string, more) => ({
  name: 'edit',
  args: { file_path, old_string, new_string, ...more },
})
export const patching = (...lines) => ({
  name: 'apply_patch',
  args: { input: ['*** Begin Patch', ...lines, '*** End Patch'].join('\n') },
})
export const running = (command, more) => ({ name: 'bash', args: { command, ...more } })
