import { describeViolation } from '../render/violations.ts'
import type { Result } from './verdicts.ts'

export interface ShownMatch {
  /** Absent where its name may hold a secret. */
  file?: string
  line: number
  /** What matched and where, in one line. */
  text: string
  excerpt: string[]
}

export const shownMatch = (result: Result): ShownMatch => ({
  file: result.file,
  line: result.line,
  text: describeViolation({ ...result, isOnDisk: true }),
  excerpt: result.excerpt(),
})

/** A few samples from groups such as files: the first of each group, then the second of each, and so on. */
export const spread = <Sample>(groups: Sample[][], count: number): Sample[] =>
  groups
    .flatMap((group) => group.map((sample, rank) => ({ sample, rank })))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, count)
    .map(({ sample }) => sample)
