import type { TextLine, ReportPart } from '../../contract.ts'
import { inEnglish, message, type Text } from '../../messages/index.ts'
import { fileName } from '../../shared-words.ts'
import { kindOf } from '../conditions/index.ts'
import type { Config } from '../config.ts'
import type { Event } from '../events/event.ts'
import { actionOf, stops } from '../judge/policy.ts'
import { byPlace, pathToShow, type Violation, wordsOfFailure } from '../judge/redact.ts'
import type { Rulebook } from '../judge/rulebook.ts'
import { isEnforcedRule, type Rule, type EnforcedRule, wordsOfDisabledBy } from '../rules/rule.ts'
import { scopeText } from '../rules/scopes.ts'
import { triggersOf } from '../rules/stream.ts'
import type { Session } from '../session/session.ts'
import { clip } from '../text.ts'
import type { Sample } from '../tools/sample.ts'
import { heading, line, outline, paragraph, span } from './parts.ts'

/** Some built-in rules have a condition of over a thousand characters. */
const MAX_CONDITION_LENGTH = 120

/** Which enforced rules fire on one text, and why the others do not. */
export interface Trial {
  judgedAs: Text
  fired: { rule: EnforcedRule; hits: Violation[] }[]
  missed: { rule: Rule; reason: Text }[]
}

function whyNot(rule: Rule, book: Rulebook, event: Event, file: Text | undefined): Text {
  if (!isEnforcedRule(rule))
    return rule.disabledBy?.startsWith('agents:')
      ? message('whyNot.agent', rule.disabledBy)
      : message('whyNot.disabled', wordsOfDisabledBy(rule) ?? 'ttsr.enabled: false')
  const { scopes } = rule.stream
  const triggers = triggersOf(rule.stream)
  if (triggers.length === 0 || scopes.length === 0) return message('whyNot.broken')
  const kinds = triggers.map(kindOf)
  const globConditions = triggers.filter(({ kind }) => kind === 'glob').map(({ text }) => text)
  const globs = new Set([...rule.globs, ...scopes.flatMap(({ glob }) => glob ?? []), ...globConditions])
  const isCovered =
    globConditions.length === 0 && event.paths.some((path) => book.globs.cover(rule.globs, path))
  const missByPath =
    isCovered || (event.type === 'command' && globConditions.length === 0) ? undefined : 'glob'
  const miss = kinds.some(({ isAboutCommands }) => isAboutCommands)
    ? undefined
    : kinds.every(({ isAboutPaths, role }) => isAboutPaths || role === 'obliges')
      ? missByPath
      : book.missOf(rule, event)
  if (miss === 'scope') return message('whyNot.scope', scopes.map(scopeText))
  if (miss === 'glob') return message('whyNot.glob', [...globs], file)
  if (miss) return message('whyNot.ownFile')
  const hint = kinds.map((kind) => kind.whyNot?.(event)).find(Boolean)
  const limits = rule.stream.limits?.map(({ key }) => key) ?? []
  return hint || limits.length === 0
    ? message('whyNot.noMatch', hint)
    : message('whyNot.limits', message('alternatives', limits))
}

/** The sample's paths are as a call in `cwd` would spell them. */
export async function runTrial(session: Session, sample: Sample, cwd?: string): Promise<Trial> {
  const {
    events: [event],
    violations,
    excused,
  } = await session.preview(sample, cwd)
  const { rules, book } = session.rules
  const [path] = event.paths
  const file = path && fileName(await pathToShow(book, path))
  const judgedAs =
    event.source === 'tool'
      ? message('test.asCall', event.tool ?? 'edit', file)
      : message(`test.as.${event.source}`)
  const trial: Trial = { judgedAs, fired: [], missed: [] }
  for (const rule of rules.filter(({ stream }) => stream)) {
    const own = violations.filter((violation) => violation.rule === rule)
    const hits = own.filter(({ failure }) => failure === undefined).sort(byPlace)
    const failure = own[0] && wordsOfFailure(own[0])
    if (hits[0]) trial.fired.push({ rule: hits[0].rule, hits })
    else if (failure !== undefined) trial.missed.push({ rule, reason: message('whyNot.unjudged', failure) })
    else
      trial.missed.push({
        rule,
        reason: excused.has(rule) ? message('whyNot.excused') : whyNot(rule, book, event, file),
      })
  }
  return trial
}

export function trialJson({ fired, missed }: Trial): object {
  const conditions = (hits: Violation[], ...kinds: string[]) => [
    ...new Set(
      hits.filter(({ condition }) => kinds.includes(condition.kind)).map(({ condition }) => condition.text),
    ),
  ]
  return {
    triggered: fired.map(({ rule: { name, path }, hits }) => ({
      name,
      path,
      matched: { regex: conditions(hits, 'regex', 'glob'), ast: conditions(hits, 'ast') },
      conditions: [...new Set(hits.map(({ condition }) => condition.text))],
    })),
    notTriggered: missed.map(({ rule: { name, path }, reason }) => ({
      name,
      path,
      reason: inEnglish(reason),
    })),
  }
}

function hitLines({ place, file, condition, excerpt, owing }: Violation, verbose: boolean): TextLine[] {
  const verb = owing ? 'setsOff' : kindOf(condition).role ? 'fails' : 'matches'
  const where = place ? `${place.line}:${place.column}` : file ? fileName(file) : message('test.theCall')
  const shown = verbose ? condition.text : clip(condition.text, MAX_CONDITION_LENGTH)
  return [line(1, message(`test.${verb}`, where, shown)), { depth: 2, code: excerpt() }]
}

/** Unless `verbose`, the built-in rules that stay quiet are only counted. A `summary` comes first. */
export function trialParts(
  { judgedAs, fired, missed }: Trial,
  { ttsr }: Config,
  verbose: boolean,
  summary?: Text,
): ReportPart[] {
  const parts = [...(summary ? [paragraph(summary)] : []), outline(line(0, span('dim', judgedAs)))]
  for (const { rule, hits } of fired) {
    const action = actionOf(rule, hits[0]?.source ?? 'tool', ttsr)
    const does = span(stops(action) ? 'red' : 'yellow', message(`test.${action}`))
    parts.push(
      outline(
        line(0, span('bold', rule.name), ' ', does, ' ', span('dim', message('inBrackets', rule.path))),
        ...(verbose ? hits : hits.slice(0, 1)).flatMap((hit) => hitLines(hit, verbose)),
      ),
    )
  }
  if (fired.length === 0 && !summary) parts.push(paragraph(message('test.noRuleFires')))
  const rows = missed
    .filter(({ rule }) => verbose || rule.origin !== 'builtin')
    .map(({ rule, reason }) => [rule.name, reason])
  if (missed.length > 0) parts.push(heading(message('test.didNotFire')))
  if (rows.length > 0) parts.push({ type: 'table', columns: [{}, { isWide: true }], rows })
  if (rows.length < missed.length)
    parts.push(outline(line(1, span('dim', message('test.builtIn', missed.length - rows.length)))))
  return parts
}
