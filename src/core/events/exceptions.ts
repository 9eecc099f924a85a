/** An exception is a comment, in any syntax, that excuses the match on its line or on the next. */
import type { EnforcedRule } from '../rules/rule.ts'

const MARKER = 'agents-rules-ignore'
const EXCEPTION = /agents-rules-ignore[ \t]+([^\n]{1,200}?):[ \t]+((?:(?!agents-rules-ignore)[^\n])*)/g
const COMMENT_END = /\*\/|--%?>|#\}|%>|\?>/

export interface Exception {
  /** The name of the rule that the exception is for. */
  name: string
  reason: string
}

/** Says which exceptions count. For an event without a policy, as in the engine, no exception counts. */
export interface ExceptionPolicy {
  /** Whether an exception excuses a match of this rule. `isAdded` says that the change itself brings the comment. */
  counts(rule: EnforcedRule, exception: Exception, isAdded: boolean): boolean
  /** Called for each match, in the text after the change, that an exception excuses. */
  onExcused?(rule: EnforcedRule): void
}

export const ALL_EXCEPTIONS: ExceptionPolicy = { counts: () => true }

export const keyOfException = ({ name, reason }: Exception): string => `${name}: ${reason}`

export const commentOf = (exception: Exception): string => `${MARKER} ${keyOfException(exception)}`

export const mayHaveException = (text: string | undefined): boolean => text?.includes(MARKER) ?? false

export function exceptionsIn(text = ''): Exception[] {
  if (!mayHaveException(text)) return []
  return [...text.matchAll(EXCEPTION)]
    .map(([, name = '', rest = '']) => ({
      name,
      reason: (rest.split(COMMENT_END, 1)[0] ?? '').trimEnd(),
    }))
    .filter(({ reason }) => /[\p{L}\p{N}]/u.test(reason))
}

/** The exceptions that a change adds: those that occur more often after it than in any of the earlier texts. */
export function addedExceptions({
  text,
  before,
  otherBefores = [],
}: {
  text?: string
  before?: string
  otherBefores?: readonly string[]
}): Exception[] {
  const had = mayHaveException(text)
    ? [before, ...otherBefores].map((old) => exceptionsIn(old).map(keyOfException))
    : []
  return exceptionsIn(text).filter((exception) => {
    const found = had.map((keys) => keys.indexOf(keyOfException(exception)))
    for (const [index, at] of found.entries()) if (at >= 0) had[index]?.splice(at, 1)
    return found.every((at) => at < 0)
  })
}

/** The line that holds this offset, without its line break. */
export function lineAround(text: string, offset: number): { start: number; end: number } {
  const end = text.indexOf('\n', offset)
  return {
    start: offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1,
    end: end < 0 ? text.length : end,
  }
}
