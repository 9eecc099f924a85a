/** The file port on `node:fs`. A command has nothing else to do meanwhile, and the synchronous calls are quicker. */
import { lstatSync, readdirSync, readFileSync, realpathSync, type Stats, statSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { deadEnd, type Entry, type Files, type FileTree } from '../core/events/files.ts'
import { projectPath } from '../core/globs.ts'

const MISSING = /^(?:ENOENT|ENOTDIR|ELOOP)$/
const ANY_ERROR = /^/

/** Nothing if `look` fails with one of these codes. */
function unless<T>(codes: RegExp, look: () => T): T | undefined {
  try {
    return look()
  } catch (error) {
    if (codes.test((error as NodeJS.ErrnoException).code ?? '')) return undefined
    throw error
  }
}

/** Where a path leads, though its last parts may not exist yet. */
const realPathOf = (path: string): string =>
  unless(ANY_ERROR, () => realpathSync.native(path)) ??
  (dirname(path) === path ? path : join(realPathOf(dirname(path)), basename(path)))

const typeOf = (stats: Stats) => (stats.isFile() ? 'file' : stats.isDirectory() ? 'directory' : 'other')

function entryAt(path: string): Entry {
  const [stats, realPath] = [statSync(path), realpathSync.native(path)]
  return { type: typeOf(stats), size: stats.size, realPath, read: async () => readFileSync(realPath) }
}

/** The files that a call in `cwd` would find. */
export const localFiles = (cwd: string, realRoot: string): Files & FileTree => ({
  realPath: async (spelled) => projectPath(realPathOf(resolve(cwd, spelled)), realRoot),
  async inspect(spelled) {
    const own = unless(MISSING, () => lstatSync(resolve(cwd, spelled)))
    if (!own) return undefined
    const isLink = own.isSymbolicLink()
    const stats = (isLink && unless(ANY_ERROR, () => statSync(resolve(cwd, spelled)))) || own
    return {
      type: typeOf(stats),
      isLink,
      size: stats.size,
      version: `${stats.ino} ${stats.size} ${stats.ctimeMs}`,
      modifiedAt: stats.mtimeMs,
    }
  },
  readBytes: async (spelled) => unless(MISSING, () => readFileSync(resolve(cwd, spelled))),
  follow: async (spelled) => unless(MISSING, () => entryAt(resolve(cwd, spelled))),
  list: async (spelled) =>
    readdirSync(resolve(cwd, spelled), { withFileTypes: true }).map((child) => {
      const path = resolve(cwd, spelled, child.name)
      // A link that cannot be followed must not hide the rest of the folder.
      const entry = unless(child.isSymbolicLink() ? ANY_ERROR : MISSING, () => entryAt(path)) ?? deadEnd(path)
      return { ...entry, name: child.name, isFolder: child.isDirectory() }
    }),
})

/** For finding rules, which starts before the project's root is known. */
export const localFileSystem: FileTree = localFiles('.', '.')
