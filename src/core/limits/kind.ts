import { message, type Message, type Text } from '../../messages/index.ts'
import type { ConditionKind } from '../conditions/kind.ts'
import type { Header, Key } from '../header/header.ts'
import type { Finding } from '../judge/finding.ts'
import type { Globs } from '../globs.ts'
import type { Package, EnforcedRule } from '../rules/rule.ts'

/** The value under a key that only narrows a rule. It is plain data, as a condition is. */
export interface Limit<T = unknown> {
  key: string
  value: T
  /** The key and its value, as people are shown them. */
  text: string
}

/** How one such key is read and applied. */
export interface LimitKind<T = unknown> extends Key {
  /**
   * Which kinds of condition the limit can narrow: by default, all. `keys` names them, for the warning to a rule with
   * none.
   */
  narrows?: { test(kind: ConditionKind): boolean; keys: Text }
  /** Reads the key's value. If the value is not valid, this reports it and gives nothing. */
  read(header: Header): T | undefined
  /** Rewrites the value in a package's rule, so that it means the same from the project root. */
  inPackage?(value: T, home: Package): T
  /**
   * A limit of the stage `match` says what counts as a match, also in a file's old text and in what sets off an
   * obligation. One of the stage `verdict` is about the circumstances, and applies to what the rule has found in the
   * end.
   */
  stage: 'match' | 'verdict'
  /**
   * Of one rule's findings in one event, gives those that stand. A finding that the limit cannot judge becomes a
   * failure.
   */
  keep(value: T, findings: Finding[], globs: Globs): Finding[] | Promise<Finding[]>
}

export const limitOf = <T>({ stream }: EnforcedRule, { key }: LimitKind<T>): T | undefined =>
  stream.limits?.find((limit) => limit.key === key)?.value as T | undefined

/** The words under a key. If one is not `isSound`, there are none, since the rest would narrow the rule too far. */
export function readWords(
  header: Header,
  key: string,
  takes: Message,
  isSound: (word: string) => boolean,
): string[] | undefined {
  const words = header.words(key).map(({ text }) => text)
  const isFlag = header.all(key).some(({ raw }) => /^(?:true|false)$/i.test(raw))
  const isMapping = header.all(key).some(({ type }) => type === 'mapping')
  if (words.length > 0 && !isFlag && !isMapping && words.every(isSound)) return words
  header.report('warning', header.lineOf(key) ?? 1, message('limitNarrowsNothing', key, takes))
  return undefined
}

export const unjudged = ({ rule, event, condition }: Finding, failure: Message): Finding => ({
  rule,
  event,
  condition,
  failure,
})
