import { readFileSync } from 'node:fs'
import { getSystemErrorMap } from 'node:util'
import { reasonOf } from '../core/problem.ts'
import { decodeText } from '../core/source-text.ts'
import { withUnixLines } from '../core/text.ts'

/** Such as "no such file or directory". */
export const causeOf = (error: unknown): string =>
  getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? reasonOf(error)

/** With the line ends that a model would write, so that a rule means the same on Windows. */
export const sourceText = (bytes: Uint8Array): string => withUnixLines(decodeText(bytes))

/** A file that the user named. */
export function readNamed(path: string): Buffer {
  try {
    return readFileSync(path)
  } catch (error) {
    throw new Error(`cannot read ${path}: ${causeOf(error)}`)
  }
}
