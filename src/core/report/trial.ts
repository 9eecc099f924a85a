import type { Config } from '../config.ts'
import { interrupts } from '../judge/policy.ts'
import { conditionText, type Hit, isHit } from '../match/finding.ts'
import type { Channel } from '../match/target.ts'
import { judgeText } from '../match/whole-text.ts'
import { isStreamRule, type Rule, type StreamRule } from '../rules/rule.ts'
import { scopeText } from '../rules/scopes.ts'
import type { SessionRules } from '../session-rules.ts'
import { counted, printable } from '../text.ts'
import { excerpt, locator, visibleStart } from './excerpt.ts'
import type { Style } from './style.ts'

export interface Sample {
  text: string
  channel: Channel
  paths: string[]
}

/** Which stream rules fire on one text, and why the others do not. */
export interface Trial {
  sample: Sample
  fired: { rule: StreamRule; hits: Hit[] }[]
  missed: { rule: Rule; reason: string }[]
}

function whyNot(rule: Rule, { matcher }: SessionRules, { channel, paths }: Sample): string {
  if (!isStreamRule(rule))
    return rule.disabledBy?.startsWith('agents:')
      ? `agent: it has ${rule.disabledBy}`
      : `disabled: by ${rule.disabledBy ?? 'ttsr.enabled: false'}`
  const { patterns, queries, files, scopes, hasOnlyWhen } = rule.stream
  if ((patterns.length + queries.length + files.length === 0 && !hasOnlyWhen) || scopes.length === 0)
    return 'broken: it has no usable condition or scope'
  const globs = [
    ...rule.globs,
    ...scopes.flatMap(({ glob }) => glob ?? []),
    ...files.map(({ value }) => value),
  ]
  const miss =
    matcher.missOf(rule, channel, paths) ??
    (files.length > 0 && patterns.length + queries.length === 0 ? 'glob' : undefined)
  if (miss === 'scope') return `scope: it watches ${scopes.map(scopeText).join(', ')}`
  if (miss === 'glob')
    return `glob: it is for ${[...new Set(globs)].join(', ')}, and ${paths[0] === undefined ? 'no file is given' : `the file is ${paths[0]}`}`
  if (miss) return 'own file: a rule does not fire on itself'
  return queries.length > 0 && paths.length === 0
    ? 'no match: without a file, its astCondition has no language'
    : 'no match'
}

export async function runTrial(rules: SessionRules, sample: Sample): Promise<Trial> {
  const findings = await judgeText(rules.matcher, sample.channel, sample.paths, sample.text)
  const trial: Trial = { sample, fired: [], missed: [] }
  for (const rule of rules.rules.filter(({ stream }) => stream)) {
    const own = findings.filter((finding) => finding.rule === rule)
    const hits = own.filter(isHit).sort((a, b) => a.start - b.start)
    const unjudged = own.find((finding) => !isHit(finding))
    if (hits[0]) trial.fired.push({ rule: hits[0].rule, hits })
    else
      trial.missed.push({
        rule,
        reason: unjudged ? `not judged: ${unjudged.reason}` : whyNot(rule, rules, sample),
      })
  }
  return trial
}

export function trialJson({ fired, missed }: Trial): object {
  const conditions = (hits: Hit[]) => [...new Set(hits.map(({ condition }) => conditionText(condition)))]
  return {
    triggered: fired.map(({ rule: { name, path }, hits }) => ({
      name,
      path,
      matched: {
        regex: conditions(hits.filter(({ type }) => type !== 'ast')),
        ast: conditions(hits.filter(({ type }) => type === 'ast')),
      },
    })),
    notTriggered: missed.map(({ rule: { name, path }, reason }) => ({ name, path, reason })),
  }
}

/** Unless `verbose`, the built-in rules that stay quiet are only counted. */
export function trialLines(
  { sample, fired, missed }: Trial,
  { ttsr }: Config,
  style: Style,
  verbose: boolean,
): string[] {
  const { text, channel, paths } = sample
  const holdsSecret = fired.some(({ rule }) => rule.stream.redact)
  const lines = [
    style.dim(
      printable(
        `Judged as ${channel.tool ? `a call of ${channel.tool}` : channel.source}${paths[0] ? ` on ${paths[0]}` : ''}.`,
      ),
    ),
  ]
  for (const { rule, hits } of fired) {
    lines.push(
      '',
      `${style.bold(printable(rule.name))} ${interrupts(rule, channel.source, ttsr) ? style.red('interrupts') : style.yellow('reminds')} ${style.dim(printable(`(${rule.path})`))}`,
    )
    for (const hit of verbose ? hits : hits.slice(0, 1)) {
      const start = hit.type === 'glob' ? 0 : visibleStart(hit)
      const { line, column } = locator(text)(start)
      lines.push(
        printable(
          `  ${hit.type === 'glob' ? 'the file' : `${line}:${column}`} matches ${conditionText(hit.condition)}`,
        ),
      )
      if (hit.end > hit.start && !holdsSecret)
        lines.push(...excerpt(text, start, hit.end).map((row) => `    ${row}`))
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
