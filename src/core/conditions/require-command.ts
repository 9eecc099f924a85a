import type { Deed, Past, Run, RunResult } from '../events/past.ts'
import type { Globs } from '../globs.ts'
import { type Command, withWrappers } from '../shell/command.ts'
import { type CommandEntry, ENTRY_FORMS, entryText, isOneOf, readEntries } from '../shell/entries.ts'
import { BEFORE, readDue } from './due.ts'
import { entriesOf, readGlobs } from './entries.ts'
import type { Condition, ConditionKind, Occasion, Owing } from './kind.ts'

interface WantedRun {
  entries: CommandEntry[]
  names: string[]
  /** A changed file sets the obligation off only if its package holds a file that these globs cover. */
  ifPackageHas: string[]
}

/** A longer list of commands says less than the rule's own body. */
const MAX_LISTED_LENGTH = 160
const UNNAMED = 'the required command'
const IDLE_OPTION = /^--(?:help|version|dry-run|collect-only)$/

const NOT_RUN: [string, string] = ['has not run', 'Run it.']

/** By the result of the last run: what is said of the command, and what the model can do. */
const LACKS: Record<RunResult, [state: string, advice: string]> = {
  passed: NOT_RUN,
  skipped: NOT_RUN,
  running: ['is still running', 'Wait for it to end.'],
  failed: ['failed', 'Fix what made it fail, and run it again.'],
  stopped: ['has not passed', 'Its call ended with an error, perhaps before reaching it. Run it again.'],
  empty: ['ran no test', 'Run it so that tests are found and run.'],
  unknown: [
    'has not shown its result',
    'Run it again with the result in view: in the foreground, with no pipe and no command after it.',
  ],
}

function counterOf({ entries, names }: WantedRun): (command: Command) => boolean {
  // Asking a program about itself is not running it, unless that is what the rule wants.
  const isIdle = ({ options }: Command) =>
    options.some(({ name }) => IDLE_OPTION.test(name) && !names.some((entry) => entry.includes(name)))
  return (command) =>
    isOneOf(entries, command) && !withWrappers(command).some(isIdle) && !command.isBackground
}

/** The last run that says how things stand. One that ran no test, say, leaves the result before it standing. */
const lastVerdict = (runs: Run[], needsProof: boolean): Run | undefined =>
  runs.findLast(
    ({ result }) => /^(?:passed|failed|stopped)$/.test(result) || (result === 'unknown' && !needsProof),
  )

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
    occasion.claimCovers !== undefined && 'Until then, do not say what your reply says.',
  ]
  // An entry that is a mapping, in braces or not, is too long for a summary.
  const name = /^\{|^\w+: /.test(names[0] ?? '') ? UNNAMED : names[0]
  return { lack: `${name} ${state}`, remedy: remedy.filter(Boolean).join(' ') }
}

async function owed(
  { value }: Condition<WantedRun>,
  all: Deed[],
  past: Past,
  occasion: Occasion,
  globs: Globs,
): Promise<Owing | undefined> {
  if (!past.runs) return undefined
  const counts = counterOf(value)
  // A script that counts answers for the commands in it.
  const runs = past.runs.filter(({ command }) => withWrappers(command).findLast(counts) === command)
  const last = lastVerdict(runs, occasion.needsProof)
  const inSameCall = occasion.command?.succeeded.findLast((one) =>
    (past.provenBy?.(one) ?? [one]).some(counts),
  )
  const isSettling = last?.result === 'passed' || last?.result === 'unknown'
  const settledAt = inSameCall ? past.now + inSameCall.order : isSettling ? last.time : undefined
  const open = all.filter((deed) => settledAt === undefined || deed.isLaterThan(settledAt))
  const causes = await inPackagesWith(value.ifPackageHas, open, past, globs)
  // A reply can contradict a failed run even if nothing has changed.
  const isContradicted = last?.result === 'failed' && last.time > (occasion.claimCovers ?? Infinity)
  if (causes.length === 0 && !isContradicted) return undefined
  const since = runs.filter(
    ({ time, result }) => result !== 'skipped' && !causes.some((deed) => deed.isLaterThan(time)),
  )
  const { result = 'skipped' } = (causes.length > 0 ? since.at(-1) : last) ?? {}
  return { causes, ...wordsFor(value, result, occasion, causes.length > 0) }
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
  compile: (_conditions, { globs }) => ({ test: () => [], owed: (...given) => owed(...given, globs) }),
}
