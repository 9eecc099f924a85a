import { groupBy } from '../groups.ts'
import type { CommitHits, CommitReplay } from '../history/commits.ts'
import type { Replay, ShownHit } from '../history/replay.ts'
import type { Stats } from '../history/stats.ts'
import { clip, counted, printable } from '../text.ts'
import type { Style } from './style.ts'
import { tableLines } from './table.ts'

const dayOf = (date?: string | null): string => date?.slice(0, 10) ?? 'undated'

const MAX_SUBJECT = 72
const MAX_COMMAND = 140

export const shortId = (commit = ''): string => commit.slice(0, 8)

type Named = { name: string; path: string }

const isBuiltIn = ({ path }: Named): boolean => path.startsWith('builtin:')

/** The built-in rules are only counted. */
function namesOf(rules: Named[]): string {
  const own = rules.filter((rule) => !isBuiltIn(rule)).map(({ name }) => name)
  const builtIn = own.length < rules.length ? [counted(rules.length - own.length, 'built-in rule')] : []
  return printable([...own, ...builtIn].join(', '))
}

const quietLines = (heading: string, rules: Named[], style: Style): string[] =>
  rules.length > 0 ? [`${style.bold(heading)} ${namesOf(rules)}`] : []

/** The command is left out where the excerpt shows all of it. */
function sampleLines({ session, line, date, text, command, excerpt }: ShownHit, style: Style): string[] {
  const shown = command && printable(clip(command.trim(), MAX_COMMAND))
  const rows = [
    ...(shown && shown !== excerpt[0] ? [`$ ${shown}`] : []),
    ...excerpt,
    style.dim(printable(line ? `${session}:${line}` : session)),
  ]
  return [printable(`  ${dayOf(date)}  ${text}`), ...rows.map((row) => `    ${row}`)]
}

/** The noisiest rule comes first. */
export function replayLines({ rules, summary }: Replay, style: Style): string[] {
  const heard = rules.filter(({ hits, unjudged, cutOff }) => hits + unjudged + cutOff > 0)
  const hits = rules.reduce((sum, rule) => sum + rule.hits, 0)
  const { unreadCalls, skipped = 0, unreadable = 0 } = summary
  return [
    `${counted(hits, 'hit')} in ${counted(summary.sessions, 'session')} with ${counted(summary.calls, 'call')}.`,
    ...(unreadCalls > 0
      ? [`${counted(unreadCalls, 'more call')} could not be read, so hits may be missing.`]
      : []),
    '',
    ...heard.flatMap(({ name, path, hits: own, sessions, unjudged, cutOff, samples }) => [
      `${style.bold(printable(name))}: ${counted(own, 'hit')} in ${counted(sessions, 'session')} ${style.dim(printable(`(${path})`))}`,
      ...(unjudged > 0
        ? [`  ${counted(unjudged, 'output')} could not be judged from the record alone.`]
        : []),
      ...(cutOff > 0
        ? [`  It also cut off ${counted(cutOff, 'output')} at the time, whose text was not stored.`]
        : []),
      ...samples.flatMap((sample) => sampleLines(sample, style)),
      '',
    ]),
    ...quietLines(
      unreadCalls + skipped + unreadable > 0 ? 'No hits in what could be read:' : 'No hits:',
      rules.filter((rule) => !heard.includes(rule)),
      style,
    ),
  ]
}

function commitHitLines(rule: CommitHits, style: Style): string[] {
  const { name, path, hits, commits, failure, samples } = rule
  const warning = rule.severity === 'warning' ? ', as warnings' : ''
  return [
    `${style.bold(printable(name))}: ${counted(hits, 'hit')} in ${counted(commits, 'commit')}${warning} ${style.dim(printable(`(${path})`))}`,
    ...(failure === undefined ? [] : [printable(`  Not every file could be judged: ${failure}`)]),
    ...[...groupBy(samples, ({ commit }) => commit)].flatMap(([commit, own]) => [
      printable(
        `  ${shortId(commit)}  ${dayOf(own[0]?.date)}  ${clip(own[0]?.subject ?? '', MAX_SUBJECT)}`,
      ).trimEnd(),
      ...own.flatMap(({ text, excerpt }) => [
        printable(`    ${text}`),
        ...excerpt.map((row) => `      ${row}`),
      ]),
    ]),
    '',
  ]
}

export function commitLines({ rules, summary }: CommitReplay, style: Style): string[] {
  if (summary.commits === 0) return ['No commit was judged.']
  const isAnyJudged = rules.some(({ isPartlyJudged }) => isPartlyJudged !== false)
  const hits = rules.reduce((sum, rule) => sum + rule.hits, 0)
  const heard = rules.filter((rule) => rule.hits > 0 || rule.failure !== undefined)
  const unshown = groupBy(
    rules.filter(({ needs }) => needs !== undefined),
    (rule) =>
      isBuiltIn(rule) ? '' : `${rule.needs}${rule.isPartlyJudged ? ' (the rest was judged)' : ''}: `,
  )
  return [
    isAnyJudged
      ? `${counted(hits, 'hit')} in ${counted(summary.commits, 'commit')}. A scan would have failed ${summary.failed || 'none'} of the commits.`
      : 'No rule could be tried on the commits.',
    ...(hits > 0
      ? [
          'People merged these commits, so a hit is probably a false alarm. Narrow the rule, unless the commit really broke it.',
        ]
      : []),
    '',
    ...heard.flatMap((rule) => commitHitLines(rule, style)),
    ...quietLines(
      'No hits:',
      rules.filter((rule) => !heard.includes(rule) && rule.needs === undefined),
      style,
    ),
    ...(unshown.size > 0 ? [style.bold('Not judged, as git cannot show what they are about:')] : []),
    ...Array.from(unshown, ([needs, own]) => `  ${needs}${namesOf(own)}`),
  ]
}

export function statsLines({ rules, summary }: Stats, style: Style): string[] {
  const heard = rules.filter(({ fired, letThrough }) => fired + letThrough > 0)
  const rows = heard.map((one) => [one.name, String(one.fired), String(one.letThrough), dayOf(one.lastFired)])
  return [
    `${counted(heard.length, 'rule')} fired in ${counted(summary.sessions, 'session')} with ${counted(summary.calls, 'call')}.`,
    '',
    ...tableLines(['Rule', 'Fired', 'Let through', 'Last'], rows, style),
    ...(rows.length > 0 ? [''] : []),
    ...quietLines(
      'Never fired:',
      rules.filter((rule) => !heard.includes(rule)),
      style,
    ),
  ]
}
