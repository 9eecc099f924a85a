/** The file port on `ctx.fs`, which may be sandboxed or remote. */
import type { FileSystem, FsInfo, FsTarget } from '@deepseek-ai/dsh-fs'
import { type Entry, type Files, type FileTree, MAX_FILE_BYTES } from '../../core/events/files.ts'
import { projectPath } from '../../core/globs.ts'

/** The host passes on Node's own code if a file vanishes just before the host opens it. */
const MISSING = new Set<unknown>(['FS_NOT_FOUND', 'ENOENT'])

/** The host throws for a path that runs through a plain file, and for a read of a file that is not there. */
function unlessMissing(error: unknown): undefined {
  if (error instanceof Error && 'code' in error && MISSING.has(error.code)) return undefined
  throw error
}

/** The files that a call in `cwd` would find. */
export function filesOf(
  fs: FileSystem,
  cwd: string,
  realRoot: string,
  signal?: AbortSignal,
): Files & FileTree {
  const targetOf = (spelled: string) => fs.resolve(spelled, { cwd, signal })
  const entryOf = (target: FsTarget, { type, size }: Pick<FsInfo, 'type' | 'size'>): Entry => ({
    type,
    size,
    realPath: fs.processPath(target),
    // No signal: each read is short, and dozens of listeners on one signal make Node warn.
    read: (maxBytes) => fs.readBytes(target, undefined, maxBytes),
  })
  return {
    async realPath(spelled) {
      // A path that cannot be resolved cannot be written either.
      const target = await targetOf(spelled).catch(() => undefined)
      return target && projectPath(fs.processPath(target), realRoot)
    },
    async inspect(spelled) {
      const own = await fs.lstat(spelled, { cwd }, signal).catch(unlessMissing)
      if (!own) return undefined
      const isLink = own.type === 'symlink'
      // A link that cannot be followed is still there.
      const target = isLink && (await targetOf(spelled).catch(() => undefined))
      const { type, size = 0, version } = (target && (await fs.stat(target, signal))) || own
      return { type: type === 'symlink' ? 'other' : type, isLink, size, version }
    },
    readBytes: (spelled) =>
      targetOf(spelled)
        .then((target) => fs.readBytes(target, undefined, MAX_FILE_BYTES))
        .catch(unlessMissing),
    async follow(spelled) {
      const target = await targetOf(spelled).catch(unlessMissing)
      const info = target && (await fs.stat(target, signal))
      return target && info && entryOf(target, info)
    },
    list: async (spelled) =>
      (await fs.listDir(await targetOf(spelled), signal)).map((child) => ({
        ...entryOf(child.target, child),
        name: child.name,
        isFolder: child.type === 'directory',
      })),
  }
}
