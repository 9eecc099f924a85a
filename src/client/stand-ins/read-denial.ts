/** Reads a call's result for a denial of ours. */
import { inEnglish, message, type Text } from '../../messages/index.ts'
import { readFrames } from '../../read-frames.ts'

/** The host puts `Error: ` before a result's first line, and more if the denial has ended a program. */
const DENIAL = new RegExp(
  String.raw`^([^]*?)${inEnglish(message('callDenied', ''))}.*\n(<system-reminder [^]*\n</system-reminder>)([^]*)$`,
)

export interface Denial {
  headline: Text
  frames: string
  /** For a program that was ended by the denial of a call inside it: the rest of its result. */
  output?: string
}

export function denialIn(tool: string, result: string): Denial | undefined {
  const [, before = '', frames = '', after = ''] = DENIAL.exec(result) ?? []
  const read = readFrames(frames)
  const names = read.flatMap(({ rule }) => rule ?? [])
  if (names.length === 0) return undefined
  const [rules, outcome] = [message('list', names), read[0]?.outcome]
  if (before !== 'Error: ')
    return tool === 'run_code'
      ? { headline: message('programEndedByDenial', rules), frames, output: `${before}…${after}` }
      : undefined
  const id =
    outcome === 'rejected' ? 'callNotApproved' : outcome === 'given' ? 'callBeforeRule' : 'callDenied'
  return { headline: message(id, rules), frames }
}
