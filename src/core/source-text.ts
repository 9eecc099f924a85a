import type * as Encoding from '@exodus/bytes/encoding-lite.js'
import { onDemand } from './on-demand.ts'
import { withUnixLines } from './text.ts'

const encoding = onDemand<typeof Encoding>('@exodus/bytes/encoding-lite.js')

/** A file's text, in the encoding that its byte order mark names or else UTF-8. */
export const decodeText = (bytes: Uint8Array): string => encoding().legacyHookDecode(bytes)

/** Nothing for a binary file. */
export function textOfFile(bytes: Uint8Array): string | undefined {
  const text = decodeText(bytes)
  // V8 is slow to look for a NUL in a text that is not all Latin-1, and most files have no zero byte.
  return bytes.includes(0) && text.includes('\0') ? undefined : text
}

/** The same, with the line ends that a model would write. */
export function sourceIfText(bytes: Uint8Array): string | undefined {
  const text = textOfFile(bytes)
  return text && withUnixLines(text)
}
