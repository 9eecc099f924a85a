/** Reads a call's result for a denial of ours. */
import type { CardOutcome } from '../../contract.ts'
import { inEnglish, message, type Text } from '../../messages/index.ts'
import { readFrames } from '../../read-frames.ts'

/** What the host puts before the error that has ended a program. */
const PROGRAM_THREW = String.raw`code run failed \(exception\): (?:\w+: )?`
const FRAMES = String.raw`(?:\s*<system-reminder [^]*?\n</system-reminder>)+`

/** The denial must be the error itself. One that is only quoted, or printed by a program, is part of another error. */
const DENIAL = new RegExp(
  String.raw`^Error: (${PROGRAM_THREW})?${inEnglish(message('callDenied', ''))}.*\n(${FRAMES})([^]*)$`,
)

/** The stack of a denial that has ended a program names only the host's own code. */
const STACK = /^(?:\n {4}at .*)+/

const HEADLINES = {
  rejected: 'callNotApproved',
  'nobody-to-ask': 'callUnasked',
  given: 'callBeforeRule',
} as const satisfies Partial<Record<CardOutcome, string>>

export interface Denial {
  headline: Text
  frames: string
  /** Whether this is a program that was ended by the denial of a call inside it. */
  isProgram: boolean
  /** The rest of the result, such as what that program printed or what another plugin added. */
  rest: string
}

export function denialIn(tool: string, result: string): Denial | undefined {
  const [, threw, frames = '', rest = ''] = DENIAL.exec(result) ?? []
  const read = readFrames(frames)
  const names = read.flatMap(({ rule }) => rule ?? [])
  const isProgram = threw !== undefined
  if (names.length === 0 || (isProgram && tool !== 'run_code')) return undefined
  const [, headline = 'callDenied'] =
    Object.entries(HEADLINES).find(([outcome]) => outcome === read[0]?.outcome) ?? []
  return {
    headline: message(isProgram ? 'programEndedByDenial' : headline, message('list', names)),
    frames,
    isProgram,
    rest: (isProgram ? rest.replace(STACK, '') : rest).replace(/^\n+/, '').trimEnd(),
  }
}
