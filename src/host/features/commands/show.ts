import { kindOf, KINDS } from '../../../core/conditions/index.ts'
import { nearMiss, squash } from '../../../core/near-miss.ts'
import { actionsText, problemParts } from '../../../core/report/list.ts'
import { linesOf } from '../../../core/report/parts.ts'
import { stateOf } from '../../../core/report/status.ts'
import { PLAIN } from '../../../core/report/style.ts'
import { tableLines, verbatim } from '../../../core/report/table.ts'
import { isStreamRule, type Rule, RULE_EXTENSION } from '../../../core/rules/rule.ts'
import { scopeText } from '../../../core/rules/scopes.ts'
import { brokenRules, type SessionRules } from '../../../core/session-rules.ts'
import { byteLength, printable, sizeText } from '../../../core/text.ts'
import { inEnglish } from '../../../messages/index.ts'
import { standingOf } from '../../session/status.ts'
import { currentRules, type Invocation } from './invocation.ts'

/** A rule's file, or the last part of its name, will do. A global and a project rule may share a name. */
export function rulesNamed({ rules: loaded, snapshot }: SessionRules, typed: string): Rule[] {
  if (typed === '') throw new Error("Give a rule's name. /rules lists them.")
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
    [...names].join(' or ') ||
    nearMiss(
      typed.replace(RULE_EXTENSION, ''),
      rules.map(({ name }) => name),
    )
  throw new Error(`No rule is named ${typed}. ${meant ? `Did you mean ${meant}?` : '/rules lists them.'}`)
}

/** `/rules show NAME` */
export async function show(invocation: Invocation): Promise<string[]> {
  const { ctx, state, shared, input } = invocation
  const rules = await currentRules(invocation)
  const [standing, broken, { ttsr }] = [
    await standingOf(ctx, state, rules),
    brokenRules(rules),
    shared.config,
  ]
  return rulesNamed(rules, input).flatMap((rule) => {
    const { stream } = rule
    const textsUnder = (key: string) =>
      stream?.conditions
        .filter((condition) => kindOf(condition).key === key)
        .map(({ text }) => text.replace(`${key}: `, ''))
    const facts = {
      path: [rule.path],
      description: [rule.description],
      ...Object.fromEntries(KINDS.map(({ key, name }) => [key || name, textsUnder(key)])),
      before: [stream?.conditions.find(({ due }) => due)?.due?.text],
      scope: [stream?.scopes.map(scopeText).join(', ')],
      globs: [rule.globs.join(', ')],
      agents: [rule.agents.join(', ')],
      action: [isStreamRule(rule) ? inEnglish(actionsText(rule, ttsr)) : undefined],
      repeatMode: [stream && (stream.repeatMode ?? ttsr.repeatMode)],
    }
    const rows = Object.entries(facts).flatMap(([key, values = []]) =>
      values.flatMap((value) => (value ? [[key, value]] : [])),
    )
    const done =
      stateOf(standing, rule) ?? (rule.disabledBy ? `by ${rule.disabledBy}` : stream && 'has not fired')
    const summary = [
      broken.has(rule) ? 'broken' : rule.kind,
      rule.origin,
      sizeText(byteLength(rule.body)),
      done && inEnglish(done),
    ]
    return [
      printable(`${rule.name}: ${summary.filter(Boolean).join(', ')}.`),
      '',
      ...tableLines(['Key', 'Value'], rows, PLAIN),
      '',
      ...linesOf(
        problemParts(
          [...rules.problems, ...(standing.lateProblems ?? [])].filter(({ path }) => path === rule.path),
        ),
        PLAIN,
      ),
      '',
      ...verbatim(rule.body),
      '',
    ]
  })
}
