/** With `core.symlinks=false`, the default on Windows, git checks a link out as a file that holds its target's path. */
import { dirname, join } from 'node:path'
import { message } from '../../messages/index.ts'
import type { Entry, FileTree } from '../events/files.ts'

const MAX_TARGET_BYTES = 1024
/** A target that may not be there, such as one in a package that is not installed yet. */
const PLAINLY_A_PATH = /^(?:\.{0,2}\/[\w.@-]\S*|[\w.][\w./@-]*\.(?:mdc?|ya?ml))$/i

export const UNLINKED = message('sentence', message('unlinkedFile'))

/** Git ends no target with a line break, as an editor ends a text. */
export async function isUnlinked(port: FileTree, entry: Entry | undefined, text?: string): Promise<boolean> {
  if (entry?.type !== 'file' || (entry.size ?? 0) > MAX_TARGET_BYTES) return false
  try {
    const target = text ?? Buffer.from(await entry.read(MAX_TARGET_BYTES)).toString()
    if (!/^[\p{L}\p{N}._@/][^\n\\]*$/u.test(target)) return false
    return PLAINLY_A_PATH.test(target) || !!(await port.inspect(join(dirname(entry.realPath), target)))
  } catch {
    return false
  }
}
