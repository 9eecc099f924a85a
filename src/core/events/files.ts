import { message, WordedError } from '../../messages/index.ts'
import { digestOf } from '../digest.ts'
import { pointerIn } from '../git/lfs.ts'
import { textOfFile } from '../source-text.ts'
import { withUnixLines } from '../text.ts'

/** A larger file is not read, and a change to it is judged by the call's own words. */
export const MAX_FILE_BYTES = 5 * 1024 * 1024

interface FileInfo {
  /** The type of the file or, for a link, of what the link leads to. */
  type: 'file' | 'directory' | 'other'
  isLink: boolean
  size: number
  /** A stamp that differs after any write to the file. */
  version: string
  /** The time of the last write, in milliseconds. Not every file system gives one. */
  modifiedAt?: number
}

/** A file or folder, with every link followed. A dangling link is `other`. */
export interface Entry {
  type: FileInfo['type']
  /** The absolute path, with every link followed. */
  realPath: string
  size?: number
  /** Reads the file. If the file has more than `maxBytes`, this may reject without reading the rest. */
  read(maxBytes: number): Promise<Uint8Array>
}

export type NamedEntry = Entry & { name: string; isFolder: boolean }

export const deadEnd = (realPath: string): Entry => ({
  type: 'other',
  realPath,
  read: () => Promise.reject(new WordedError(message('linkIsBroken'))),
})

/** All that the core asks of a file system. Paths are absolute or as a call spells them, and any method may reject. */
export interface Files {
  /** Where the path really leads, from the project root. The file need not exist. */
  realPath(spelled: string): Promise<string | undefined>
  /** Describes a file, or gives nothing if there is none. A dangling link counts as a file. */
  inspect(spelled: string): Promise<FileInfo | undefined>
  /** Reads a file, or gives nothing if there is none. */
  readBytes(spelled: string): Promise<Uint8Array | undefined>
  /** What the path leads to, or nothing if it leads nowhere. */
  follow?(spelled: string): Promise<Entry | undefined>
  list?(spelled: string): Promise<NamedEntry[]>
  /**
   * Says that a command is about to make this file. A `Files` that only guesses what exists then takes the file to be
   * new.
   */
  takeAsNew?(spelled: string): void
}

/** The part of `Files` that finding rules needs. */
export type FileTree = Required<Pick<Files, 'inspect' | 'follow' | 'list'>>

export interface FileState {
  exists: boolean
  /** Absent if the file is not there, or cannot be read as text. */
  text?: string
  /** The cached result of `fingerprintOf`. For a file with a text, the digest is worked out only when it is needed. */
  digest?: string
  isTooLarge?: boolean
  /** The id under which git has this text, if that is known. */
  blob?: string
}

export const NO_FILE: FileState = { exists: false }

export function stateOfBytes(bytes: Uint8Array): FileState {
  const text = pointerIn(bytes) ? undefined : textOfFile(bytes)
  return text === undefined ? { exists: true, digest: digestOf(bytes) } : { exists: true, text }
}

export async function readState(files: Files, spelled: string, known?: FileInfo): Promise<FileState> {
  try {
    const info = known ?? (await files.inspect(spelled))
    if (!info) return NO_FILE
    if (info.type !== 'file' || info.size > MAX_FILE_BYTES)
      return { exists: true, digest: info.version, isTooLarge: info.type === 'file' }
    // The file may have vanished since it was found.
    const bytes = await files.readBytes(spelled)
    return bytes ? stateOfBytes(bytes) : NO_FILE
  } catch {
    return { exists: true }
  }
}

export const isTextLost = ({ exists, text, isTooLarge }: FileState): boolean =>
  exists && text === undefined && !isTooLarge

/** A file's text with LF line ends, since git and editors change line ends without anyone meaning to. */
export const unixText = ({ text }: FileState): string | undefined => text && withUnixLines(text)

/** A digest that is equal for equal states, and small enough to keep for each version of a file. */
export const fingerprintOf = (state: FileState): string =>
  state.exists ? (state.digest ??= digestOf(unixText(state) ?? '\0')) : ''

export const isSameState = (a: FileState, b: FileState): boolean => fingerprintOf(a) === fingerprintOf(b)
