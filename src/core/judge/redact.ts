/**
 * The one place where an agent's output becomes text that may be shown, stored or sent. Messages, summaries,
 * events and reports are all made from what this file returns, and none of them takes a finding.
 *
 * The policy is blunt on purpose: if a `redact` rule matches anywhere in an output, or might, none of that
 * output is quoted. Another rule's match can overlap a secret in too many ways to cut it out safely.
 */
import { inEnglish, message, type Message } from '../../messages/index.ts'
import { WITHHELD_FILE } from '../../shared-words.ts'
import type { Text } from '../../messages/index.ts'
import { kindOf } from '../conditions/index.ts'
import { type Condition, isMatch, type Owing } from '../conditions/kind.ts'
import { type Effect, type Event, proseEvent, type Source } from '../events/event.ts'
import { pathFromRoot } from '../git/worktrees.ts'
import type { EnforcedRule } from '../rules/rule.ts'
import { excerpt, locator, visibleStart } from '../excerpt.ts'
import { type Finding, type Hit, matchedText } from './finding.ts'
import { find } from './find.ts'
import type { Rulebook } from './rulebook.ts'

/** A finding, with only what may be said about it. */
export interface Violation {
  rule: EnforcedRule
  condition: Condition
  source: Source
  tool?: string
  /** The file that the call is about, from the project root. */
  file?: string
  /** What the call does to that file, where it is known. */
  access?: Effect | 'read'
  /** It was found after the call had run. */
  isOnDisk?: boolean
  /** For an obligation. `files` are those that set it off, and `time` is that of the last change to them. */
  owing?: Pick<Owing, 'lack' | 'remedy' | 'isPending'> & { files: string[]; time: number; hasCause: boolean }
  /** Why there is no verdict. Absent for a hit. */
  failure?: string
  failureWords?: Message
  hung?: boolean
  /** What matched has been removed, so `place` is in the file's old text. */
  isRemoval?: boolean
  /** Where a text matched, from 1. Absent if the event matched as a whole. */
  place?: { line: number; column: number }
  /** Whether `place` is in the file that an edit leaves, which is a text that the model has not written out. */
  isInFile?: boolean
  /** Another file that holds the same line. The match would be old if that line were removed there first. */
  original?: string
  /** The stash or branch that holds the match, if the file on disk does not. */
  keptIn?: string
  holdsFor?: Finding['holdsFor']
  /** What matched. Absent where it may hold a secret. */
  quote?: string
  /** The command line that was judged, or that set off an obligation. Absent where it may hold a secret. */
  commandLine?: string
  /** The line that matched and a pointer under it, or nothing where it may hold a secret. */
  excerpt(): string[]
}

export const failedFor = (words: Message) => ({ failure: inEnglish(words), failureWords: words })

export const wordsOfFailure = ({ failureWords, failure }: Violation): Text | undefined =>
  failureWords ?? failure

export const byPlace = ({ place: a }: Violation, { place: b }: Violation): number =>
  (a?.line ?? 0) - (b?.line ?? 0) || (a?.column ?? 0) - (b?.column ?? 0)

/** Whether it can be told at once that no secret is in an event's text, or under way at its end. */
export function isPlainlyFreeOfSecrets(book: Rulebook, event: Event): boolean {
  return book.forSecrets(event).every(({ tester, conditions }) => {
    const watch = tester.watch?.(conditions)
    watch?.[event.isUnfinished ? 'push' : 'close'](event.text ?? '')
    return watch?.isClear
  })
}

async function holdsSecret(book: Rulebook, event: Event): Promise<boolean> {
  const marksWholeEvent = (rule: EnforcedRule) => !rule.stream.hasTrigger && !book.missOf(rule, event)
  // A file that such a rule protects is secret whatever is done to it.
  const marksFile = ({ globs, stream }: EnforcedRule) =>
    stream.conditions.some((one) => kindOf(one).needsGlobs) &&
    event.paths.some((path) => book.globs.cover(globs, path))
  if (book.secretRules.some((rule) => marksWholeEvent(rule) || marksFile(rule))) return true
  if ((await find(book, event, book.forPaths(event))).some(({ rule }) => rule.stream.redact)) return true
  // A condition that needs the finished text cannot clear one that was cut off.
  if (event.isUnfinished && !isPlainlyFreeOfSecrets(book, event)) return true
  return (await find(book, event, book.forSecrets(event))).length > 0
}

/** Whether a text that is no event's own, such as a path, is free of secrets. */
export const isSafe = async (book: Rulebook, text: string): Promise<boolean> =>
  book.secretRules.length === 0 ||
  !(await find(book, proseEvent('text', text), book.forSecrets(proseEvent('text')))).length

export const pathToShow = async (book: Rulebook, path: string): Promise<string> =>
  (await isSafe(book, path)) ? path : WITHHELD_FILE

async function isQuotable(book: Rulebook, output: Iterable<Event>): Promise<boolean> {
  if (book.secretRules.length === 0) return true
  for (const event of output) {
    const others = [...event.paths, event.written ?? '', event.json?.() ?? '']
    if (await holdsSecret(book, event)) return false
    for (const text of others) if (!(await isSafe(book, text))) return false
  }
  return true
}

const shownPathOf = ({ paths: [path], tree }: Event): string | undefined =>
  path && pathFromRoot({ path, tree })

async function fileToShow(book: Rulebook, event: Event, quotable: boolean): Promise<string | undefined> {
  const [{ type }, path] = [event, shownPathOf(event)]
  // In a call of a tool that we do not know, the path is itself a text that may be the secret.
  return quotable || (type === 'change' && path !== undefined && (await isSafe(book, path)))
    ? path
    : undefined
}

const WITHHELD_PARTNER = {
  lack: message('notMet'),
  remedy: 'What is missing is withheld, as its name may hold a secret.',
}

async function owingToShow(book: Rulebook, owing: Owing): Promise<Violation['owing']> {
  const { causes, isPending } = owing
  const files = await Promise.all(
    causes.flatMap(({ event }) => shownPathOf(event) ?? []).map((path) => pathToShow(book, path)),
  )
  const tree = causes[0]?.event.tree
  // A partner's name is made from that of the changed file.
  const { lack, remedy } = (await isSafe(book, owing.remedy)) ? owing : WITHHELD_PARTNER
  return {
    lack,
    isPending,
    remedy: tree?.name ? `${remedy} Do that in the worktree ${await pathToShow(book, tree.folder)}.` : remedy,
    files: [...new Set(files)],
    hasCause: causes.length > 0,
    time: causes.reduce((latest, { time }) => Math.max(latest, time), 0),
  }
}

function describe(hit: Hit, quotable: boolean, locate: ReturnType<typeof locator>): Partial<Violation> {
  const { span, within, event } = hit
  const quote = quotable ? (span ? matchedText(hit) : shownPathOf(event)) : undefined
  if (!span) return { quote }
  const start = visibleStart(span.start, matchedText(hit))
  const shown = () =>
    quotable && span.end > span.start ? excerpt(within ?? event.text ?? '', start, span.end) : []
  const isInFile = (event.written ?? event.madeBy) !== undefined && within === undefined
  return { quote, place: locate(within === undefined ? start : 0), isInFile, excerpt: shown }
}

async function commandLineToShow(book: Rulebook, { causes }: Owing): Promise<string | undefined> {
  const { event } = causes.findLast((cause) => cause.event.type === 'command') ?? {}
  return event && (await isQuotable(book, [event])) ? event.text : undefined
}

const NO_EXCERPT = (): string[] => []

/** `output` is the whole reply, call or file that the findings were made in. */
export async function redact(
  book: Rulebook,
  findings: readonly Finding[],
  output: readonly Event[] = [],
): Promise<Violation[]> {
  if (findings.length === 0) return []
  const events = new Set(findings.flatMap(({ event, gone }) => (gone ? [event, gone.event] : event)))
  const quotable = await isQuotable(book, new Set([...events, ...output]))
  const about = new Map<Event, { file?: string; locate: ReturnType<typeof locator> }>()
  for (const event of events)
    about.set(event, { file: await fileToShow(book, event, quotable), locate: locator(event.text ?? '') })
  const ownLine = quotable ? output.find(({ type }) => type === 'command')?.text : undefined
  const owings = new Map<Finding, Pick<Violation, 'owing' | 'commandLine'>>()
  for (const finding of findings)
    if (isMatch(finding) && finding.owing)
      owings.set(finding, {
        owing: await owingToShow(book, finding.owing),
        commandLine:
          finding.event.type === 'finish' ? await commandLineToShow(book, finding.owing) : undefined,
      })
  return findings.map((finding): Violation => {
    const { rule, condition, event, gone } = finding
    const [file, locate = locator('')] = [about.get(event)?.file, about.get(gone?.event ?? event)?.locate]
    const { source, tool, isOnDisk } = event
    const access = event.type === 'read' ? event.type : event.effect
    const holdsFor = quotable ? finding.holdsFor : undefined
    const { owing, commandLine = ownLine } = owings.get(finding) ?? {}
    const violation = {
      rule,
      condition,
      source,
      tool,
      file,
      access,
      isOnDisk,
      holdsFor,
      commandLine,
      excerpt: NO_EXCERPT,
    }
    if (owing && event.type === 'finish') return { ...violation, owing, file: owing.files[0] }
    if (isMatch(finding))
      return Object.assign(
        violation,
        { owing, original: finding.original, isRemoval: gone && true },
        describe(gone ?? finding, quotable, locate),
      )
    // An error from someone else's code can quote the text that it choked on.
    const failure =
      quotable || finding.question || book.obstaclesTo(rule).length > 0
        ? finding.failure
        : message('failureWithheld')
    return { ...violation, ...failedFor(failure), hung: finding.hung }
  })
}

/** Blocks of prose and calls as plain text, each call under a line that names it. Nothing if they may hold a secret. */
export async function transcriptOf(book: Rulebook, blocks: readonly Event[][]): Promise<string | undefined> {
  if (!(await isQuotable(book, blocks.flat()))) return undefined
  const linesOf = (events: Event[]) =>
    events.flatMap(({ tool, paths: [path], text, written = text }, index) => [
      tool &&
        (index === 0 || path !== events[index - 1]?.paths[0]) &&
        `[${[tool, path].filter(Boolean).join(' ')}]`,
      written,
    ])
  return blocks
    .map((events) => linesOf(events).filter(Boolean).join('\n'))
    .filter(Boolean)
    .join('\n\n')
}

/** Whether an output may be sent to a model that judges it, the lines that a change removes included. */
export const isSendable = (book: Rulebook, output: readonly Event[]): Promise<boolean> =>
  isQuotable(
    book,
    output.flatMap((event) => [event, { ...event, text: event.before }]),
  )
