import { inEnglish, message, type Text } from '../../messages/index.ts'
import { kindOf } from '../conditions/index.ts'
import { describeViolation } from '../render/violations.ts'
import type { Result } from './verdicts.ts'

/** The key of a sample's `text` as data. JSON leaves a symbol out. */
export const WORDS = Symbol('words')

export interface ShownMatch {
  /** Absent where its name may hold a secret. */
  file?: string
  line: number
  /** The line is in the file's old text. */
  isRemoval?: boolean
  /** What matched and where, in one line. */
  text: string
  [WORDS]: Text
  excerpt: string[]
}

export function shownMatch(result: Result): ShownMatch {
  const { file, line, isRemoval, place, owing, condition, access } = result
  // A match of a whole file has no line to show why it is one.
  const why =
    (place ?? owing)
      ? undefined
      : (kindOf(condition).explain?.(condition) ?? (access && message(`access.${access}`)))
  const what = describeViolation({ ...result, isOnDisk: true })
  const words = why ? message('explained', what, why) : what
  return { file, line, isRemoval, text: inEnglish(words), [WORDS]: words, excerpt: result.excerpt() }
}

/** A few samples from groups such as files: the first of each group, then the second of each, and so on. */
export const spread = <Sample>(groups: Sample[][], count: number): Sample[] =>
  groups
    .flatMap((group) => group.map((sample, rank) => ({ sample, rank })))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, count)
    .map(({ sample }) => sample)
