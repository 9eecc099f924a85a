import type * as Levenshtein from 'fastest-levenshtein'
import { onDemand } from './on-demand.ts'

const levenshtein = onDemand<typeof Levenshtein>('fastest-levenshtein')

/** The same for camelCase, snake_case and kebab-case, in any letter case. */
export const squash = (word: string): string => word.toLowerCase().replace(/[-_\s]/g, '')

const sorted = (word: string): string => [...word].sort().join('')

/** The known word that `written` is most likely a slip for, if any. */
export function nearMiss(written: string, known: readonly string[]): string | undefined {
  const typed = squash(written)
  return known.find((word) => {
    const meant = squash(word)
    if (Math.abs(meant.length - typed.length) > 2) return false
    // Two swapped letters count as two edits, but are one slip.
    return (
      levenshtein().distance(typed, meant) <= (meant.length > 7 || sorted(typed) === sorted(meant) ? 2 : 1)
    )
  })
}
