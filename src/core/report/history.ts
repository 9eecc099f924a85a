import type { TextLine, ReportPart } from '../../contract.ts'
import { inEnglish, message, type Text } from '../../messages/index.ts'
import { groupBy } from '../groups.ts'
import type { CommitHits, CommitReplay } from '../history/commits.ts'
import type { Replay, ShownHit } from '../history/replay.ts'
import type { Stats } from '../history/stats.ts'
import { WORDS } from '../scan/samples.ts'
import { clip, counted, printable } from '../text.ts'
import { line, linesOf, outline, paragraph, span } from './parts.ts'
import type { Style } from './style.ts'

export const dayOf = (date?: string | null): Text => (date ? message('day', date) : message('undated'))

const MAX_SUBJECT = 72
const MAX_COMMAND = 140

export const shortId = (commit = ''): string => commit.slice(0, 8)

type Named = { name: string; path: string }

const isBuiltIn = ({ path }: Named): boolean => path.startsWith('builtin:')

/** Lists the user's own rules by name, and only counts the built-in ones. */
function namesOf(rules: Named[]): Text {
  const own = rules.filter((rule) => !isBuiltIn(rule)).map(({ name }) => name)
  const builtIn = own.length < rules.length ? [message('builtInRuleCount', rules.length - own.length)] : []
  return message('list', [...own, ...builtIn])
}

const quietParts = (heading: Text, rules: Named[]): ReportPart[] =>
  rules.length > 0 ? [outline(line(0, span('bold', heading), ' ', namesOf(rules)))] : []

/** The command is left out where the excerpt shows all of it. */
function sampleLines({ session, line: at, date, [WORDS]: words, command, excerpt }: ShownHit): TextLine[] {
  const shown = command && printable(clip(command.trim(), MAX_COMMAND))
  return [
    line(1, dayOf(date), '  ', words),
    { depth: 2, code: [...(shown && shown !== excerpt[0] ? [`$ ${shown}`] : []), ...excerpt] },
    line(2, span('dim', at ? `${session}:${at}` : session)),
  ]
}

export function replayParts({ rules, summary }: Replay): ReportPart[] {
  const heard = rules.filter(({ hits, unjudged, cutOff }) => hits + unjudged + cutOff > 0)
  const hits = rules.reduce((sum, rule) => sum + rule.hits, 0)
  const { unreadCalls, skipped = 0, unreadable = 0 } = summary
  return [
    paragraph(message('replay.total', hits, summary.sessions, summary.calls)),
    ...(unreadCalls > 0 ? [paragraph(message('replay.unreadCalls', unreadCalls))] : []),
    ...heard.map(({ name, path, hits: own, sessions, unjudged, cutOff, samples }) =>
      outline(
        line(
          0,
          span('bold', name),
          message('replay.ruleTotal', own, sessions),
          span('dim', message('inBrackets', path)),
        ),
        ...(unjudged > 0 ? [line(1, message('replay.unjudged', unjudged))] : []),
        ...(cutOff > 0 ? [line(1, message('replay.cutOff', cutOff))] : []),
        ...samples.flatMap(sampleLines),
      ),
    ),
    ...quietParts(
      message(unreadCalls + skipped + unreadable > 0 ? 'replay.noHitsInRead' : 'replay.noHits'),
      rules.filter((rule) => !heard.includes(rule)),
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
        `  ${shortId(commit)}  ${inEnglish(dayOf(own[0]?.date))}  ${clip(own[0]?.subject ?? '', MAX_SUBJECT)}`,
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
    ...linesOf(
      quietParts(
        message('replay.noHits'),
        rules.filter((rule) => !heard.includes(rule) && rule.needs === undefined),
      ),
      style,
    ),
    ...(unshown.size > 0 ? [style.bold('Not judged, as git cannot show what they are about:')] : []),
    ...Array.from(unshown, ([needs, own]) => `  ${needs}${printable(inEnglish(namesOf(own)))}`),
  ]
}

export function statsParts({ rules, summary }: Stats): ReportPart[] {
  const heard = rules.filter(({ fired, letThrough }) => fired + letThrough > 0)
  const table: ReportPart = {
    type: 'table',
    columns: (['ruleColumn', 'stats.fired', 'stats.letThrough', 'stats.last'] as const).map((id) => ({
      title: message(id),
    })),
    rows: heard.map((one) => [one.name, String(one.fired), String(one.letThrough), dayOf(one.lastFired)]),
  }
  return [
    paragraph(message('stats.total', heard.length, summary.sessions, summary.calls)),
    ...(heard.length > 0 ? [table] : []),
    ...quietParts(
      message('stats.neverFired'),
      rules.filter((rule) => !heard.includes(rule)),
    ),
  ]
}
