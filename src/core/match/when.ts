import { Overdue, withDeadline } from '../deadline.ts'
import { reasonOf } from '../problem.ts'
import type { Source, StreamRule } from '../rules/rule.ts'
import { type Finding, isHit, type Unjudged } from './finding.ts'
import type { Matcher } from './matcher.ts'
import type { Channel } from './target.ts'
import type { Wants } from './text-watcher.ts'

/** A finished text, as a custom condition gets it. */
export interface ConditionInput {
  source: Source
  tool?: string
  /** From the project root. */
  path?: string
  text: string
}

/** `argument` comes from the rule's file, so it is untrusted. */
export type ConditionTest = (input: ConditionInput, argument: unknown) => boolean | Promise<boolean>

export const NEEDS_SESSION = 'it has a when condition, which only a plugin in a session can judge.'

export const notRegistered = (name: string): string =>
  `no plugin has registered the condition ${name}. Add that plugin, or correct the name.`

/** Such a rule has no verdict before its text is finished. */
export const waitsForEnd = ({ rule }: Finding): boolean => rule.stream.when.length > 0

async function holds(
  matcher: Matcher,
  rule: StreamRule,
  channel: Channel,
  input: ConditionInput,
  wants: Wants,
): Promise<boolean | Unjudged> {
  for (const { value: name, line, argument } of rule.stream.when) {
    const condition = { value: `when: ${name}`, line, rule }
    if (!wants(rule, condition)) return false
    try {
      const test = matcher.conditions?.get(name)
      if (!test) throw new Error(matcher.conditions ? notRegistered(name) : NEEDS_SESSION)
      const verdict: unknown = await withDeadline(() => test({ ...input }, structuredClone(argument)))
      if (typeof verdict !== 'boolean') throw new TypeError(`${name} must return true or false.`)
      if (!verdict) return false
    } catch (error) {
      return {
        type: 'unjudged',
        cause: error instanceof Overdue ? 'costly' : 'failed',
        reason: reasonOf(error),
        rule,
        condition,
        channel,
      }
    }
  }
  return true
}

/** The findings in a finished text once `when` conditions have had their say. A rule may have nothing but those. */
export async function applyWhen(
  matcher: Matcher,
  channel: Channel,
  paths: readonly string[],
  text: string,
  findings: Finding[],
  wants: Wants = () => true,
): Promise<Finding[]> {
  if (matcher.whenRules.length === 0) return findings
  const input = { source: channel.source, tool: channel.tool, path: paths[0], text }
  const judged = await Promise.all(
    matcher.whenRules.map(async (rule): Promise<Finding[]> => {
      const own = findings.filter((finding) => finding.rule === rule)
      const [first] = rule.stream.when
      if (first && rule.stream.hasOnlyWhen && wants(rule) && !matcher.missOf(rule, channel, paths)) {
        own.push({
          type: 'when',
          rule,
          channel,
          condition: { value: `when: ${first.value}`, line: first.line },
          start: 0,
          end: 0,
          text: '',
        })
      }
      const verdict = own.some(isHit) ? await holds(matcher, rule, channel, input, wants) : true
      return verdict === true ? own : verdict ? [verdict] : []
    }),
  )
  return [...findings.filter((finding) => !waitsForEnd(finding)), ...judged.flat()]
}
