import { digestOf } from '../digest.ts'
import { textOfFile } from '../source-text.ts'
import { withUnixLines } from '../text.ts'

/** A larger file is not read, and a change to it is judged by the call's own words. */
export const MAX_FILE_BYTES = 5 * 1024 * 1024

export interface FileInfo {
  /** Of what a link leads to. */
  type: 'file' | 'directory' | 'other'
  isLink: boolean
  size: number
  /** It differs after any write. */
  version: string
}

/** What judging a call asks of a file system. Paths are as the call spells them, and any method may reject. */
export interface Files {
  /** Where the path really leads, from the project root. The file need not exist. */
  realPath(spelled: string): Promise<string | undefined>
  inspect(spelled: string): Promise<FileInfo | undefined>
  readBytes(spelled: string): Promise<Uint8Array>
  list?(spelled: string): Promise<{ name: string; isFolder: boolean }[]>
  /** A command is about to make this file. Files that only guess what exists then take it to be new. */
  takeAsNew?(spelled: string): void
}

export interface FileState {
  exists: boolean
  /** Absent if the file is not there, or cannot be read as text. */
  text?: string
  /** What `fingerprintOf` gives. Where there is a text, it is worked out only when it is needed. */
  digest?: string
  isTooLarge?: boolean
}

export const NO_FILE: FileState = { exists: false }

export function stateOfBytes(bytes: Uint8Array): FileState {
  const text = textOfFile(bytes)
  return text === undefined ? { exists: true, digest: digestOf(bytes) } : { exists: true, text }
}

export async function readState(files: Files, spelled: string, known?: FileInfo): Promise<FileState> {
  try {
    const info = known ?? (await files.inspect(spelled))
    if (!info) return NO_FILE
    if (info.type !== 'file' || info.size > MAX_FILE_BYTES)
      return { exists: true, digest: info.version, isTooLarge: info.type === 'file' }
    return stateOfBytes(await files.readBytes(spelled))
  } catch {
    // It may have vanished since it was found.
    return { exists: (await files.inspect(spelled).catch(() => true)) !== undefined }
  }
}

/** Git and editors change line ends without anyone meaning to. */
export const unixText = ({ text }: FileState): string | undefined => text && withUnixLines(text)

/** Equal for states that are the same, and small enough to keep for each version of a file. */
export const fingerprintOf = (state: FileState): string =>
  state.exists ? (state.digest ??= digestOf(unixText(state) ?? '\0')) : ''

export const isSameState = (a: FileState, b: FileState): boolean => fingerprintOf(a) === fingerprintOf(b)
