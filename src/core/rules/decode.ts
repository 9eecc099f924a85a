import { message } from '../../messages/index.ts'
import type { Report } from '../problem.ts'
import { decodeText } from '../source-text.ts'
import { lineAt } from '../text.ts'

/** The text of a rule file, or nothing if it is not a text file. */
export function decodeRuleFile(bytes: Uint8Array, report: Report): string | undefined {
  const text = decodeText(bytes)
  const nul = text.indexOf('\0')
  if (nul >= 0) {
    report('error', lineAt(text, nul), message('holdsNul'))
    return undefined
  }
  const invalid = text.indexOf('\uFFFD')
  if (invalid >= 0) {
    report('warning', lineAt(text, invalid), message('invalidBytes'))
  }
  return text
}
