// Moves a session's stored state between the user's data folder and texts that name no folder of any machine.
// Its places and its checksum are spelled out here, not imported, so that a change to them in `src` fails a test.
import { strictEqual } from 'node:assert'
import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { writeFiles } from '../harness/files.js'

const HOME = '{{HOME}}'

const DATA_FOLDERS = {
  darwin: 'Library/Application Support/dsh-agents-rules',
  win32: 'AppData/Local/dsh-agents-rules/Data',
}

export const storesIn = (home) =>
  join(home, DATA_FOLDERS[process.platform] ?? '.local/share/dsh-agents-rules', 'sessions')

export const dshStoreIn = (home, project, sessionId) =>
  join(storesIn(home), createHash('sha256').update(`${project}\0${sessionId}`).digest('hex').slice(0, 32))

const inJson = (text) => JSON.stringify(text).slice(1, -1)

/** The text of each file below `folder`, by its path from there. */
export const filesBelow = (folder, isWanted = () => true) =>
  Object.fromEntries(
    (existsSync(folder) ? readdirSync(folder, { recursive: true }) : [])
      .map((name) => name.replaceAll('\\', '/'))
      .filter((name) => isWanted(name) && statSync(join(folder, name)).isFile())
      .sort()
      .map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  )

/** A state and its frozen rules name the home folder, so their checksums differ from one folder to another. */
function withChecksum(name, text) {
  if (!['state.json', 'rules.json'].includes(basename(name))) return text
  const file = JSON.parse(text)
  const checksum = createHash('sha1')
    .update(JSON.stringify(file.state ?? file.rules))
    .digest('base64')
  return JSON.stringify({ ...file, checksum })
}

/** The files below `folder`, with a placeholder for `home`. */
export function exportState(folder, home) {
  const files = Object.entries(filesBelow(folder))
  for (const [name, text] of files)
    strictEqual(withChecksum(name, text), text, `${name} has a checksum that stored-state.js cannot make`)
  return Object.fromEntries(files.map(([name, text]) => [name, text.replaceAll(inJson(home), HOME)]))
}

export function installState(folder, home, files) {
  // The recorded paths have the separators of the system that recorded them.
  const inHome = (text) => text.replace(/\{\{HOME\}\}([^"\\]*)/g, (_, rest) => inJson(join(home, rest)))
  for (const [name, text] of Object.entries(files))
    writeFiles(folder, { [name]: withChecksum(name, inHome(text)) })
}
