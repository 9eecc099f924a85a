import type { FileSystem, FsInfo, FsTarget } from '@deepseek-ai/dsh-fs'
import type { Entry, FileSystemPort } from '../../core/discovery/port.ts'
import { type Files, MAX_FILE_BYTES } from '../../core/events/files.ts'
import { projectPath } from '../../core/globs.ts'

/** The host throws for a path that runs through a plain file. */
function unlessMissing(error: unknown): undefined {
  if (error instanceof Error && 'code' in error && error.code === 'FS_NOT_FOUND') return undefined
  throw error
}

/** The port on `ctx.fs`, which may be sandboxed or remote. */
export function hostFileSystem(fs: FileSystem, signal?: AbortSignal): FileSystemPort {
  // Targets are opaque, and keeping them saves resolving each file a second time.
  const targets = new Map<string, FsTarget>()

  function entryOf(target: FsTarget, { type, size }: Pick<FsInfo, 'type' | 'size'>): Entry {
    const realPath = fs.processPath(target)
    targets.set(realPath, target)
    return { type, size, realPath }
  }

  const targetOf = async ({ realPath }: Entry) => targets.get(realPath) ?? fs.resolve(realPath, { signal })

  return {
    async inspect(path) {
      const target = await fs.resolve(path, { signal }).catch(unlessMissing)
      const info = target && (await fs.stat(target, signal))
      return target && info && entryOf(target, info)
    },
    exists: async (path) => (await fs.lstat(path, undefined, signal)) !== undefined,
    async list(folder) {
      const children = await fs.listDir(await targetOf(folder), signal)
      return children.map((child) => ({ ...entryOf(child.target, child), name: child.name }))
    },
    // No signal: each read is short, and dozens of listeners on one signal make Node warn.
    read: async (file, maxBytes) => fs.readBytes(await targetOf(file), undefined, maxBytes),
  }
}

/** The files that a call in `cwd` would find. */
export function filesOf(fs: FileSystem, cwd: string, realRoot: string): Files {
  const targetOf = (spelled: string) => fs.resolve(spelled, { cwd })
  return {
    async realPath(spelled) {
      // A path that cannot be resolved cannot be written either.
      const target = await targetOf(spelled).catch(() => undefined)
      return target && projectPath(fs.processPath(target), realRoot)
    },
    async inspect(spelled) {
      const own = await fs.lstat(spelled, { cwd }).catch(unlessMissing)
      if (!own) return undefined
      const isLink = own.type === 'symlink'
      const { type, size = 0, version } = (isLink && (await fs.stat(await targetOf(spelled)))) || own
      return { type: type === 'symlink' ? 'other' : type, isLink, size, version }
    },
    readBytes: async (spelled) => fs.readBytes(await targetOf(spelled), undefined, MAX_FILE_BYTES),
    list: async (spelled) =>
      (await fs.listDir(await targetOf(spelled))).map(({ name, type }) => ({
        name,
        isFolder: type === 'directory',
      })),
  }
}
