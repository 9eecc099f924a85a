/** Reads and writes the file that holds an agent's hooks. */
import { isUtf8 } from 'node:buffer'
import {
  appendFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  rmSync,
  rmdirSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { dirname } from 'node:path'
import type { AgentName } from '../../core/agents/hooked.ts'
import { hooksFileOf, type Machine, type InstallScope } from '../../core/agents/settings.ts'
import { contains } from '../../core/discovery/places.ts'
import { causeOf, readNamed } from '../read-file.ts'
import { checkShape } from './edit.ts'
import { realPath, shown } from './machine.ts'

const isLink = (path: string) => lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()

/** As in the home folder, or where the project's folder of settings is a link to the user's. */
export function isUsersFile(agent: AgentName, machine: Machine): boolean {
  const folderOf = (scope: InstallScope) => realPath(dirname(hooksFileOf(agent, scope, machine)))
  return folderOf('project') === folderOf('user')
}

/** Nothing if there is no file. Throws if the file is not one that we may edit. */
export function readToEdit(file: string, scope: InstallScope, machine: Machine): string | undefined {
  const name = shown(file, machine)
  for (const path of [dirname(file), file]) {
    if (!existsSync(path) && isLink(path))
      throw new Error(`${shown(path, machine)} is a link that leads nowhere`)
    if (scope === 'project' && !contains(machine.root, realPath(path)))
      throw new Error(`${shown(path, machine)} is a link that leads out of the project`)
    if (!existsSync(path)) return undefined
    if (path === file ? !statSync(path).isFile() : !statSync(path).isDirectory())
      throw new Error(`${shown(path, machine)} is not a ${path === file ? 'file' : 'folder'}`)
  }
  const bytes = readNamed(file)
  if (!isUtf8(bytes)) throw new Error(`${name}: this is not UTF-8`)
  checkShape(bytes.toString(), name)
  return bytes.toString()
}

/** With no text, removes the file, and the folder too if we may have made it and it is now empty. */
export function save(file: string, text: string | undefined, machine: Machine): void {
  const folder = dirname(file)
  try {
    if (text === undefined && !isLink(file)) {
      rmSync(file)
      const isUsual = [machine.root, machine.home].includes(dirname(folder)) && !isLink(folder)
      if (isUsual && readdirSync(folder).length === 0) rmdirSync(folder)
      return
    }
    mkdirSync(folder, { recursive: true })
    // Writing in place keeps the file's owner, mode and links. The file grows first, so a full disk loses nothing.
    const bytes = Buffer.from(text ?? '{}\n')
    const size = statSync(file, { throwIfNoEntry: false })?.size ?? 0
    appendFileSync(file, ' '.repeat(Math.max(0, bytes.length - size)))
    writeFileSync(file, bytes, { flag: 'r+' })
    truncateSync(file, bytes.length)
  } catch (error) {
    throw new Error(`cannot write ${shown(file, machine)}: ${causeOf(error)}`)
  }
}
