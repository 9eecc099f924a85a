import { kindOf } from '../conditions/index.ts'
import type { Config } from '../config.ts'
import type { Event } from '../events/event.ts'
import { actionOf, stops } from '../judge/policy.ts'
import { byPlace, pathToShow, type Violation } from '../judge/redact.ts'
import type { Rulebook } from '../judge/rulebook.ts'
import { isStreamRule, type Rule, type StreamRule } from '../rules/rule.ts'
import { scopeText } from '../rules/scopes.ts'
import { triggersOf } from '../rules/stream.ts'
import type { Session } from '../session/session.ts'
import { counted, printable } from '../text.ts'
import type { Sample } from '../tools/sample.ts'
import type { Style } from './style.ts'

/** Which stream rules fire on one text, and why the others do not. */
export interface Trial {
  /** Such as `a call of edit on a.ts`. */
  judgedAs: string
  fired: { rule: StreamRule; hits: Violation[] }[]
  missed: { rule: Rule; reason: string }[]
}

function whyNot(rule: Rule, book: Rulebook, event: Event, file: string | undefined): string {
  if (!isStreamRule(rule))
    return rule.disabledBy?.startsWith('agents:')
      ? `agent: it has ${rule.disabledBy}`
      : `disabled: by ${rule.disabledBy ?? 'ttsr.enabled: false'}`
  const { scopes } = rule.stream
  const triggers = triggersOf(rule.stream)
  if (triggers.length === 0 || scopes.length === 0) return 'broken: it has no usable condition or scope'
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
  if (miss === 'scope') return `scope: it watches ${scopes.map(scopeText).join(', ')}`
  if (miss === 'glob')
    return `glob: it is for ${[...globs].join(', ')}, and ${file === undefined ? 'no file is given' : `the file is ${file}`}`
  if (miss) return 'own file: a rule does not fire on itself'
  const hint = kinds.map((kind) => kind.whyNot?.(event)).find(Boolean)
  const limits = rule.stream.limits?.map(({ key }) => key).join(' or ')
  return hint ? `no match: ${hint}` : limits ? `no match, or none that ${limits} lets count` : 'no match'
}

/** The sample's paths are as a call in `cwd` would spell them. */
export async function runTrial(session: Session, sample: Sample, cwd?: string): Promise<Trial> {
  const {
    events: [event],
    violations,
  } = await session.preview(sample, cwd)
  const { rules, book } = session.rules
  const [path] = event.paths
  const file = path && (await pathToShow(book, path))
  const judgedAs =
    event.source === 'tool' ? `a call of ${event.tool ?? 'edit'}${file ? ` on ${file}` : ''}` : event.source
  const trial: Trial = { judgedAs, fired: [], missed: [] }
  for (const rule of rules.filter(({ stream }) => stream)) {
    const own = violations.filter((violation) => violation.rule === rule)
    const hits = own.filter(({ failure }) => failure === undefined).sort(byPlace)
    if (hits[0]) trial.fired.push({ rule: hits[0].rule, hits })
    else
      trial.missed.push({
        rule,
        reason: own[0] ? `not judged: ${own[0].failure}` : whyNot(rule, book, event, file),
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
    notTriggered: missed.map(({ rule: { name, path }, reason }) => ({ name, path, reason })),
  }
}

/** Unless `verbose`, the built-in rules that stay quiet are only counted. */
export function trialLines(
  { judgedAs, fired, missed }: Trial,
  { ttsr }: Config,
  style: Style,
  verbose: boolean,
): string[] {
  const lines = [style.dim(printable(`Judged as ${judgedAs}.`))]
  for (const { rule, hits } of fired) {
    const action = actionOf(rule, hits[0]?.source ?? 'tool', ttsr)
    lines.push(
      '',
      `${style.bold(printable(rule.name))} ${(stops(action) ? style.red : style.yellow)(`${action}s`)} ${style.dim(printable(`(${rule.path})`))}`,
    )
    for (const { place, file = 'the call', condition, excerpt, owing } of verbose ? hits : hits.slice(0, 1)) {
      lines.push(
        printable(
          `  ${place ? `${place.line}:${place.column}` : file} ${owing ? 'sets off' : kindOf(condition).role ? 'fails' : 'matches'} ${condition.text}`,
        ),
        ...excerpt().map((row) => `    ${row}`),
      )
    }
  }
  if (fired.length === 0) lines.push('', 'No rule fires.')
  const shown = missed.filter(({ rule }) => verbose || rule.origin !== 'builtin')
  if (missed.length > 0)
    lines.push(
      '',
      style.bold('Did not fire'),
      ...shown.map(({ rule, reason }) => printable(`  ${rule.name}  ${reason}`)),
    )
  if (shown.length < missed.length)
    lines.push(style.dim(`  ${counted(missed.length - shown.length, 'built-in rule')} (-v lists them)`))
  return lines
}
