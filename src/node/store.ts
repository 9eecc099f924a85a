/** Keeps each session's state in a folder of its own, inside one private folder of the user's. */
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import type * as Promises from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { sha256Of } from '../core/digest.ts'
import { onDemand } from '../core/on-demand.ts'
import type { Store } from '../core/session/world.ts'
import { dataFolder } from './data-folder.ts'

const promises = onDemand<typeof Promises>('node:fs/promises')

const MAX_IDLE_MS = 30 * 24 * 60 * 60 * 1000
/** A session's folder, or one that has been set aside. */
const SESSION_FOLDER = /^[\da-f]{32}(?:-\d+)?$/

export const storesFolder = (): string => join(dataFolder(), 'sessions')

/** Every write renames a file in a session's folder, so the folder's time is that of the session's last write. */
async function removeIdle(parent: string): Promise<void> {
  const { readdir, rm, stat } = promises()
  for (const name of (await readdir(parent)).filter((one) => SESSION_FOLDER.test(one))) {
    const folder = join(parent, name)
    const isIdle = Date.now() - (await stat(folder)).mtimeMs > MAX_IDLE_MS
    if (isIdle) await rm(folder, { recursive: true, force: true })
  }
}

export const sessionFolder = (key: string, parent = storesFolder()): string =>
  join(parent, sha256Of(key).slice(0, 32))

/** Whatever a new session's sweep fails to remove is left for the next session's sweep. */
export function makeSessionFolder(folder: string): void {
  const isNew = mkdirSync(folder, { recursive: true, mode: 0o700 }) !== undefined
  if (isNew) void removeIdle(dirname(folder)).catch(() => undefined)
}

/** A state names files from the project's root, so a session has another store for each root. */
export const storeOf = (sessionId: string, root: string, parent?: string): Store =>
  storeIn(sessionFolder(`${root}\0${sessionId}`, parent))

export function storeIn(folder: string): Store {
  return {
    place: dirname(folder),
    list: () => (existsSync(folder) ? readdirSync(folder) : []),
    read: (name) => readFileSync(join(folder, name), 'utf8'),
    write(name, text) {
      const draft = join(folder, `${process.pid}.tmp`)
      makeSessionFolder(folder)
      writeFileSync(draft, text, { mode: 0o600 })
      renameSync(draft, join(folder, name))
    },
    remove: (name) => rmSync(join(folder, name), { force: true }),
    setAside: () => renameSync(folder, `${folder}-${Date.now()}`),
  }
}
