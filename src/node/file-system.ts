import { lstatSync, readdirSync, readFileSync, realpathSync, type Stats, statSync } from 'node:fs'
import { join } from 'node:path'
import type { Entry, FileSystemPort } from '../core/discovery/port.ts'

const entryOf = (stats: Stats, realPath: string): Entry => ({
  type: stats.isFile() ? 'file' : stats.isDirectory() ? 'directory' : 'other',
  size: stats.size,
  realPath,
})

function inspect(path: string): Entry | undefined {
  try {
    return entryOf(statSync(path), realpathSync.native(path))
  } catch (error) {
    if (['ENOENT', 'ENOTDIR', 'ELOOP'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined
    throw error
  }
}

/** The port on `node:fs`. A command has nothing else to do meanwhile, and the synchronous calls are quicker. */
export const localFileSystem: FileSystemPort = {
  inspect: async (path) => inspect(path),
  exists: async (path) =>
    inspect(join(path, '..'))?.type === 'directory' &&
    lstatSync(path, { throwIfNoEntry: false }) !== undefined,
  list: async ({ realPath }) =>
    readdirSync(realPath).map((name) => ({
      name,
      ...(inspect(join(realPath, name)) ?? { type: 'other', realPath: join(realPath, name) }),
    })),
  read: async ({ realPath }) => readFileSync(realPath),
}
