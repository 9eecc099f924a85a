import { isMatch } from '../conditions/kind.ts'
import { type Finding, type Hit, matchedText } from './finding.ts'

/** The findings after a change, less the matches whose text was there as often before it. */
export function newMatches(before: Finding[], after: Finding[]): Finding[] {
  const keyOf = (hit: Hit) => `${hit.rule.path}\0${hit.condition.text}\0${matchedText(hit)}`
  const counts = new Map<string, number>()
  for (const hit of before.filter(isMatch)) counts.set(keyOf(hit), (counts.get(keyOf(hit)) ?? 0) + 1)
  return after.flatMap((finding): Finding[] => {
    if (!isMatch(finding)) return [finding]
    const unknown = before.find((other) => !isMatch(other) && other.condition === finding.condition)
    if (unknown) return [{ ...unknown, event: finding.event }]
    const left = counts.get(keyOf(finding)) ?? 0
    counts.set(keyOf(finding), left - 1)
    return left > 0 ? [] : [finding]
  })
}
