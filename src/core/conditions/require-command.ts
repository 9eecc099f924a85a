import type { Deed, Past, Run, RunResult } from '../events/past.ts'
import type { Globs } from '../globs.ts'
import { type Command, withWrappers } from '../shell/command.ts'
import { type CommandEntry, ENTRY_FORMS, entryText, isOneOf, readEntries } from '../shell/entries.ts'
import { BEFORE, readDue } from './due.ts'
import { entriesOf, readGlobs } from './entries.ts'
import type { Condition, ConditionKind, Occasion, Owing, Tester } from './kind.ts'

interface WantedRun {
  entries: CommandEntry[]
  names: string[]
  /** A changed file sets the obligation off only if its package holds a file that these globs cover. */
  ifPackageHas: string[]
}

/** A longer list of commands says less than the rule's own body. */
const MAX_LISTED_LENGTH = 160
const UNNAMED = 'the required command'
const IDLE_OPTION = /^--(?:help|version|dry-run|collect-only|list|listTests)(?:=|$)/

const NOT_RUN: [string, string] = ['has not run', 'Run it.']

/** By the result of the last run: what is said of the command, and what the model can do. */
const LACKS: Record<RunResult, [state: string, advice: string]> = {
  passed: NOT_RUN,
  skipped: NOT_RUN,
  running: ['is still running', 'Wait for it to end.'],
  failed: ['failed', 'Fix what made it fail, and run it again.'],
  stopped: [
    'has not passed',
    'Its call ran into an error, perhaps before reaching it. Mend that, and run it again.',
  ],
  empty: ['ran no test', 'Run it so that tests are found and run.'],
  unknown: [
    'has not shown its result',
    'Run it again with the result in view: with no pipe, and no command after it.',
  ],
}

/** Each finish asks about all of a session's commands again, so the answers are kept. */
function counterOf({ entries, names }: WantedRun): (command: Command) => boolean {
  const known = new WeakMap<Command, boolean>()
  // Asking a program about itself is not running it, unless that is what the rule wants.
  const isIdle = ({ args }: Command) =>
    args.some(({ value }) => IDLE_OPTION.test(value) && !names.some((entry) => entry.includes(value)))
  return (command) => {
    const counts =
      known.get(command) ??
      (isOneOf(entries, command) && !withWrappers(command).some(isIdle) && !command.isBackground)
    known.set(command, counts)
    return counts
  }
}

const wordsOf = ({ command: { name, args } }: Run): string =>
  [name, ...args.map(({ value }) => value)].join(' ')

/**
 * Of several runs on the same code, the one that says how things stand. That is the last to pass or fail, except
 * that within one call only a repeat of the same command makes up for a failure.
 */
function verdictAmong(runs: Run[]): Run | undefined {
  const decided = runs.filter(({ result }) => result === 'passed' || result === 'failed')
  const last = decided.at(-1)
  const inLastCall = new Map(
    decided.filter(({ line }) => line === last?.line).map((run) => [wordsOf(run), run]),
  )
  return [...inLastCall.values()].find(({ result }) => result === 'failed') ?? last
}

async function inPackagesWith(wanted: string[], deeds: Deed[], past: Past, globs: Globs): Promise<Deed[]> {
  const kept: Deed[] = []
  for (const deed of deeds) {
    const path = wanted.length > 0 ? deed.event.paths.at(-1) : undefined
    if (path === undefined || (await past.packageHas?.(path, (one) => globs.cover(wanted, one))) !== false)
      kept.push(deed)
  }
  return kept
}

function wordsFor({ names }: WantedRun, result: RunResult, occasion: Occasion, hasCauses: boolean) {
  const [state, advice] = LACKS[result]
  const listed = names.map((name) => `\`${name}\``).join(' or ')
  const wanted = listed.length > MAX_LISTED_LENGTH ? UNNAMED : listed
  const remedy = [
    hasCauses ? `Since then ${wanted} ${state}.` : `When it last ran, ${wanted} ${state}.`,
    advice,
    occasion.command && 'In one call, join the two with && and put no pipe after the first.',
    occasion.claimCovers !== undefined && 'Or correct your reply.',
  ]
  // An entry that is a mapping, in braces or not, is too long for a summary.
  const name = /^\{|^\w+: /.test(names[0] ?? '') ? UNNAMED : names[0]
  return { lack: `${name} ${state}`, remedy: remedy.filter(Boolean).join(' ') }
}

function compile(conditions: Condition<WantedRun>[], { globs }: { globs: Globs }): Tester<WantedRun> {
  const counters = new Map(conditions.map(({ value }) => [value, counterOf(value)]))

  async function owed(
    { value }: Condition<WantedRun>,
    all: Deed[],
    past: Past,
    occasion: Occasion,
  ): Promise<Owing[]> {
    const counts = counters.get(value)
    if (!past.runs || !counts) return []
    // A script that counts answers for the commands in it.
    const runs = past.runs.filter(({ command }) => withWrappers(command).findLast(counts) === command)
    const deeds = await inPackagesWith(value.ifPackageHas, all, past, globs)
    const onThisCode = runs.filter(
      ({ time, result }) => result !== 'skipped' && !deeds.some((deed) => deed.isLaterThan(time)),
    )
    const settles = ({ result }: Run) => result === 'passed' || (result === 'unknown' && !occasion.needsProof)
    const verdict = verdictAmong(onThisCode)
    const failure = verdict?.result === 'failed' ? verdict : undefined
    const inSameCall = occasion.command?.succeeded.findLast((one) =>
      (past.provenBy?.(one) ?? [one]).some(counts),
    )
    const settling = failure ? undefined : (onThisCode.findLast(settles) ?? runs.findLast(settles))
    const settledAt = inSameCall ? past.now + inSameCall.order : settling?.time
    const causes = deeds.filter((deed) => settledAt === undefined || deed.isLaterThan(settledAt))
    // A reply can contradict a failed run even if nothing has changed.
    const isContradicted = failure && failure.time > (occasion.claimCovers ?? Infinity)
    if (causes.length === 0 && !isContradicted) return []
    const latest = onThisCode.at(-1)
    const { result = 'skipped' } = (failure && failure.line === latest?.line ? failure : latest) ?? {}
    // A reply that claims the result is wrong already.
    const isPending = result === 'running' && occasion.claimCovers === undefined
    return [{ causes, isPending, ...wordsFor(value, result, occasion, causes.length > 0) }]
  }
  return { test: () => [], owed }
}

/** `requireCommand`: one of these commands has to run, and pass, after the last change. We never run it ourselves. */
export const requireCommand: ConditionKind<WantedRun> = {
  name: 'requireCommand',
  key: 'requireCommand',
  nests: true,
  companions: [BEFORE, { key: 'ifPackageHas' }],
  role: 'obliges',
  accepts: (value) => readEntries(value) !== undefined,
  takes: ENTRY_FORMS,
  read(values, header) {
    const value = {
      entries: values.flatMap((one) => readEntries(one) ?? []),
      names: entriesOf(values).map(entryText),
      ifPackageHas: readGlobs(header, 'ifPackageHas'),
    }
    return [
      {
        value,
        text: `requireCommand: ${value.names.join(' or ')}`,
        line: values[0]?.line ?? 1,
        due: readDue(header),
      },
    ]
  },
  compile,
}
