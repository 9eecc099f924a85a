// Moves a session between the host's store and a readable file that names no folder of any machine.
import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { ensureToolchain } from '../../scripts/toolchain/index.js'
import { writeFiles } from '../harness/files.js'

const PLACEHOLDER = '{{SCRATCH}}'
const ZSTD = fileURLToPath(new URL('zstd-frames.js', import.meta.url))

const zstd = (direction, input) => execFileSync(ensureToolchain().node, [ZSTD, direction], { input })

const inJson = (text) => JSON.stringify(text).slice(1, -1)

export const parseLog = (text) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line))

const logText = (events) => events.map((event) => `${JSON.stringify(event)}\n`).join('')

/** Where the host keeps a session below `DSH_HOME`. */
function storePath(cwd, id) {
  const escape = (unit) => `~${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`
  const folder = cwd
    .replace(/[/\\:]+/g, '-')
    .replace(/[^\w.-]/g, escape)
    .replace(/^-+/, '')
  return join('sessions', `--${folder}--`, id, 'session.jsonl.zstd')
}

/** The host's descriptions of tools that were never called would be most of the file. */
function dropUnusedTools(events) {
  const called = new Set(events.filter(({ type }) => type === 'tool/call').map(({ data }) => data.name))
  for (const { type, data } of events)
    if (type === 'request/header')
      data.header.tools = data.header.tools.filter(({ name }) => called.has(name))
}

/** The JSONL of a session that the sandbox's host has stored. */
export function exportSession(box, id) {
  const stored = readFileSync(join(box.env.DSH_HOME, storePath(box.project, id)))
  const events = parseLog(zstd('unpack', stored).toString())
  dropUnusedTools(events)
  return logText(events).replaceAll(inJson(box.folder), PLACEHOLDER)
}

/** Exported JSONL, with the sandbox's folder in the place of the one that it was recorded in. */
export const logIn = (box, text) => text.replaceAll(PLACEHOLDER, () => inJson(box.folder))

/** Stores exported JSONL as a session of the sandbox's project, and returns its id. */
export function installSession(box, text) {
  const [header, ...events] = parseLog(logIn(box, text))
  // The recorded folder has the separators of the system that recorded it.
  const log = logText([{ ...header, cwd: box.project }, ...events])
  writeFiles(box.env.DSH_HOME, { [storePath(box.project, header.id)]: zstd('pack', log) })
  return header.id
}
