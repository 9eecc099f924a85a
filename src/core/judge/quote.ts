import type { Matcher } from '../match/matcher.ts'
import { Scanner } from '../regex/scanner.ts'

/** A reply can be cut in the middle of a secret. From this length on, the part counts as one. */
const MIN_PARTIAL_SECRET = 8

/** The text, if it is safe to quote: no pattern of a `redact` rule matches it or is well under way at its end. */
export async function quotable(matcher: Matcher, text: string): Promise<string | undefined> {
  const secrets = matcher.patterns.flatMap(({ rule }, index) => (rule.stream.redact ? [index] : []))
  if (secrets.length === 0) return text
  const scanner = new Scanner(matcher.set, secrets)
  const isSafe =
    scanner.push(text).length === 0 &&
    scanner.longestAttempt < MIN_PARTIAL_SECRET &&
    (await scanner.end()).length === 0
  return isSafe ? text : undefined
}
