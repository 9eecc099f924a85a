/** Judges a set of files, for `scan` and for each commit of a replay. */
import type { Event } from '../events/event.ts'
import type { Finding } from '../judge/finding.ts'
import { judge, type Wants } from '../judge/judge.ts'
import { actionOf, type Defaults, stops } from '../judge/policy.ts'
import { byPlace, redact, type Violation } from '../judge/redact.ts'
import type { Rulebook } from '../judge/rulebook.ts'
import type { Problem } from '../problem.ts'
import type { EnforcedRule } from '../rules/rule.ts'
import type { Changes, Subject } from './changes.ts'
import { withoutMoved } from './moves.ts'
import { owedByChanges } from './obligations.ts'

/** These bound a scan's memory: a text takes many times its length once it is parsed, or full of matches. */
const FILES_UNDER_WAY = 128
const CHARACTERS_UNDER_WAY = 1024 * 1024

/** A match as a scan reports it. One that is about a whole file is at the file's start. */
export type Result = Violation & { line: number; column: number; severity: Problem['severity'] }

export interface FileVerdict {
  path: string
  wasRead: boolean
  results: Result[]
  failures: Violation[]
}

export interface Judging {
  book: Rulebook
  defaults: Defaults
  wants?: Wants
  /** What the subjects come from, unless they are whole files. */
  changes?: Changes
  /** What each event is given. */
  context?: Pick<Event, 'exceptions' | 'branchesOf'>
}

export function severityOf(rule: EnforcedRule, defaults: Defaults): Problem['severity'] {
  const action = actionOf(rule, 'tool', defaults)
  // A scan sees no reply, so it must not fail a change that the agent's reply may have excused.
  const isExcusable = action !== 'block' && rule.stream.conditions.some(({ due }) => due?.unlessSaying.length)
  return stops(action) && !isExcusable ? 'error' : 'warning'
}

function resultsAmong(violations: Violation[], defaults: Defaults): Result[] {
  const places = new Set<string>()
  return (
    violations
      .filter(({ failure }) => failure === undefined)
      .sort(byPlace)
      .map((hit) =>
        Object.assign(hit, hit.place ?? { line: 1, column: 1 }, { severity: severityOf(hit.rule, defaults) }),
      )
      // Two conditions of one rule may find the same thing.
      .filter(({ rule, line, column }) => places.size < places.add(`${line}:${column} ${rule.path}`).size)
  )
}

/** Files are reported in order, while later ones are matched and their syntax trees are built on other threads. */
export async function judgeFiles(
  subjects: Iterable<Subject> | AsyncIterable<Subject>,
  { book, defaults, wants, changes, context }: Judging,
  report: (verdict: FileVerdict) => Promise<void> | void,
): Promise<void> {
  const owed = changes && (await owedByChanges(book, changes, context?.branchesOf, wants))
  const leaveOutMoved = changes && withoutMoved(book, changes, wants)
  let gitError: unknown
  async function finish({ path, event }: Subject, found: Finding[]): Promise<void> {
    // If git fails in the search for moves, the matches are reported before the error.
    const kept = await leaveOutMoved?.(found).catch((error: unknown) => void (gitError = error))
    const violations = [...(owed?.get(path) ?? []), ...(await redact(book, kept ?? found))]
    await report({
      path,
      wasRead: event.text !== undefined,
      results: resultsAmong(violations, defaults),
      failures: violations.filter(({ failure }) => failure !== undefined),
    })
  }

  const underWay: { subject: Subject; judging: Promise<Finding[]>; isJudged: boolean }[] = []
  let characters = 0
  const lengthOf = ({ event }: Subject) => (event.text?.length ?? 0) + (event.before?.length ?? 0)
  // A text that is let go early costs the garbage collector nothing.
  const isOldestDue = () =>
    underWay[0]?.isJudged || underWay.length > FILES_UNDER_WAY || characters > CHARACTERS_UNDER_WAY
  try {
    for await (const subject of subjects) {
      const file = {
        subject,
        judging: judge(book, Object.assign(subject.event, context), wants),
        isJudged: false,
      }
      const settle = () => (file.isJudged = true)
      file.judging.then(settle, settle)
      underWay.push(file)
      characters += lengthOf(subject)
      for (let oldest; isOldestDue() && (oldest = underWay.shift());) {
        characters -= lengthOf(oldest.subject)
        await finish(oldest.subject, await oldest.judging)
      }
    }
  } finally {
    // What has been found is reported even if a later file ends the scan with an error.
    for (const { subject, judging } of underWay) await finish(subject, await judging)
  }
  if (gitError) throw gitError
}
