import type { ReportPart } from '../../../contract.ts'
import { kindOf, KINDS } from '../../../core/conditions/index.ts'
import { nearMiss, squash } from '../../../core/near-miss.ts'
import { actionsText, problemParts } from '../../../core/report/list.ts'
import { paragraph } from '../../../core/report/parts.ts'
import { stateOf } from '../../../core/report/status.ts'
import { isEnforcedRule, type Rule, RULE_EXTENSION, wordsOfDisabledBy } from '../../../core/rules/rule.ts'
import { scopeText } from '../../../core/rules/scopes.ts'
import { brokenRules, type SessionRules } from '../../../core/session-rules.ts'
import { byteLength, sizeText } from '../../../core/text.ts'
import { message, type Text, WordedError } from '../../../messages/index.ts'
import { standingOf } from '../../session/status.ts'
import { currentRules, type Invocation } from './invocation.ts'

/**
 * The rules that a typed name means. A rule's path, or the last part of its name, will do. A global and a project
 * rule may share a name.
 */
export function rulesNamed({ rules: loaded, snapshot }: SessionRules, typed: string): Rule[] {
  if (typed === '')
    throw new WordedError(message('sentences', [message('name.missing'), message('name.listed')]))
  const rules = [...loaded, ...snapshot.unread]
  const exact = rules.filter(({ name }) => name === typed)
  if (exact.length > 0) return exact
  const ending = (text: string) => `/${squash(text.replaceAll('\\', '/').replace(RULE_EXTENSION, ''))}`
  const close = rules.filter(({ name, path }) =>
    [name, path].some((own) => ending(own).endsWith(ending(typed))),
  )
  const names = new Set(close.map(({ name }) => name))
  if (names.size === 1) return close
  const meant =
    names.size > 0
      ? message('alternatives', [...names])
      : nearMiss(
          typed.replace(RULE_EXTENSION, ''),
          rules.map(({ name }) => name),
        )
  const hint = meant ? message('didYouMean', meant) : message('name.listed')
  throw new WordedError(message('sentences', [message('name.unknown', typed), hint]))
}

/** `/rules show NAME` */
export async function show(invocation: Invocation): Promise<ReportPart[]> {
  const { ctx, state, shared, input } = invocation
  const rules = await currentRules(invocation)
  const [standing, broken, { ttsr }] = [
    await standingOf(ctx, state, rules),
    brokenRules(rules),
    shared.config,
  ]
  return rulesNamed(rules, input).flatMap((rule): ReportPart[] => {
    const { stream } = rule
    const textsUnder = (key: string) =>
      stream?.conditions
        .filter((condition) => kindOf(condition).key === key)
        .map(({ text }) => text.replace(`${key}: `, ''))
    const facts: Record<string, (Text | undefined)[] | undefined> = {
      path: [rule.path],
      description: [rule.description],
      ...Object.fromEntries(KINDS.map(({ key, name }) => [key || name, textsUnder(key)])),
      before: [stream?.conditions.find(({ due }) => due)?.due?.text],
      scope: [stream?.scopes.map(scopeText).join(', ')],
      globs: [rule.globs.join(', ')],
      agents: [rule.agents.join(', ')],
      action: [isEnforcedRule(rule) ? actionsText(rule, ttsr) : undefined],
      repeatMode: [stream && (stream.repeatMode ?? ttsr.repeatMode)],
    }
    const rows = Object.entries(facts).flatMap(([key, values = []]) =>
      values.flatMap((value) => (value ? [[key, value]] : [])),
    )
    const cause = wordsOfDisabledBy(rule)
    const done =
      stateOf(standing, rule) ??
      (cause ? message('show.disabledBy', cause) : stream && message('show.notFired'))
    const summary = [
      message(`show.${broken.has(rule) ? 'broken' : rule.kind}`),
      message(`origin.${rule.origin}`),
      sizeText(byteLength(rule.body)),
      ...(done ? [done] : []),
    ]
    return [
      paragraph(message('show.summary', rule.name, summary)),
      {
        type: 'table',
        columns: [{ title: message('show.key') }, { title: message('show.value'), isWide: true }],
        rows,
      },
      ...problemParts(
        [...rules.problems, ...(standing.lateProblems ?? [])].filter(({ path }) => path === rule.path),
      ),
      ...(rule.body ? [{ type: 'verbatim' as const, text: rule.body }] : []),
    ]
  })
}
