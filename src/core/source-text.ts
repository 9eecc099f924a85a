import type * as Encoding from '@exodus/bytes/encoding-lite.js'
import { onDemand } from './on-demand.ts'

const encoding = onDemand<typeof Encoding>('@exodus/bytes/encoding-lite.js')

/** The marks of UTF-16 start with this byte or the next, and UTF-8 has neither. */
const UTF_16_MARK = 0xfe

/** A file's text, in the encoding that its byte order mark names or else UTF-8. */
export const decodeText = (bytes: Uint8Array): string =>
  (bytes[0] ?? 0) >= UTF_16_MARK ? encoding().legacyHookDecode(bytes) : new TextDecoder().decode(bytes)

/** Nothing for a binary file. */
export function textOfFile(bytes: Uint8Array): string | undefined {
  const text = decodeText(bytes)
  return text.includes('\0') ? undefined : text
}
