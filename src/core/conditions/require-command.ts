import { inEnglish, message, type MessageId } from '../../messages/index.ts'
import type { Deed, Past, Run, RunResult } from '../events/past.ts'
import type { Globs } from '../globs.ts'
import { groupBy } from '../groups.ts'
import { type Command, withWrappers } from '../shell/command.ts'
import { ENTRY_FORMS, readEntries } from '../shell/entries.ts'
import { BEFORE, readDue } from './due.ts'
import { readGlobs } from './entries.ts'
import type { Condition, ConditionKind, Occasion, Owing, Tester } from './kind.ts'
import { commandFor, PATH, reachOf, templateIn, withoutPath } from './run-paths.ts'
import { counterOf, wantedNamesOf, readRun, type WantedRun } from './wanted-run.ts'

interface Check extends WantedRun {
  /** A changed file sets the obligation off only if its package holds a file that these globs cover. */
  ifPackageHas: string[]
  /** The first command with `{path}`, if there is one. */
  template?: string
  /** For a package's rule: the folder that its commands are written for. */
  folder?: string
}

const NOT_RUN = ['notRun', 'Run it.'] as const

/** By the result of the last run: what is said of the command, and what the model can do. */
const LACKS = {
  passed: NOT_RUN,
  skipped: NOT_RUN,
  running: ['stillRunning', 'Wait for it to end.'],
  failed: ['runFailed', 'Fix what made it fail, and run it again.'],
  stopped: [
    'notPassed',
    'Its call ran into an error, perhaps before reaching it. Mend that, and run it again.',
  ],
  empty: ['ranNoTest', 'Run it so that tests are found and run.'],
  unknown: ['resultUnseen', 'Run it again with the result in view: with no pipe, and no command after it.'],
} as const satisfies Record<RunResult, readonly [state: MessageId, advice: string]>

const wordsOf = ({ command: { name, args } }: Run): string =>
  [name, ...args.map(({ value }) => value)].join(' ')

/**
 * Of several runs on the same code, the one whose result counts. That is the last run to pass or fail, except that
 * within one call only a repeat of the same command makes up for a failure.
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

/** Windows PowerShell 5.1 has no `&&`. */
const howToJoin = (command: Command): string =>
  withWrappers(command).at(-1)?.isInPowerShell
    ? 'In one call, write the two as `FIRST; if ($?) { SECOND }` and put no pipe after the first.'
    : 'In one call, join the two with && and put no pipe after the first.'

function wordsFor(check: Check, result: RunResult, occasion: Occasion, causes: Deed[]) {
  const [state, advice] = LACKS[result]
  const { template, names, folder } = check
  const { first: name, all: wanted } = wantedNamesOf({
    ...check,
    names: names.map((one) => one.replace(` ${PATH}`, '')),
  })
  const forFiles =
    template && causes.length > 0 ? ` for ${causes.length > 1 ? 'those changes' : 'that change'}` : ''
  const lack = inEnglish(message(state, wanted))
  const remedy = [
    causes.length > 0 ? `Since then ${lack}${forFiles}.` : `When it last ran, ${lack}.`,
    advice,
    template &&
      forFiles &&
      result !== 'running' &&
      `From ${folder ?? 'the project root'}, that is \`${commandFor(template, causes, folder)}\`.`,
    occasion.command && howToJoin(occasion.command),
    occasion.claimCovers !== undefined && 'Or correct your reply.',
  ]
  return { lack: message(state, name), remedy: remedy.filter(Boolean).join(' ') }
}

/** A command earlier in the same call, which has passed if the command that is being judged runs. */
type Proof = Pick<Run, 'command' | 'time' | 'folder'>

/** The deeds that these runs leave unsettled, and the result that says why. The list is empty if all is well. */
function lackOf(
  deeds: Deed[],
  runs: Run[],
  proofs: Proof[],
  occasion: Occasion,
): { causes: Deed[]; result: RunResult }[] {
  const onThisCode = runs.filter(
    ({ time, result }) => result !== 'skipped' && !deeds.some((deed) => deed.isLaterThan(time)),
  )
  const settles = ({ result }: Run) => result === 'passed' || (result === 'unknown' && !occasion.needsProof)
  const verdict = verdictAmong(onThisCode)
  const failure = verdict?.result === 'failed' ? verdict : undefined
  const settling = failure ? undefined : (onThisCode.findLast(settles) ?? runs.findLast(settles))
  const settledAt = (proofs.at(-1) ?? settling)?.time
  const causes = deeds.filter((deed) => settledAt === undefined || deed.isLaterThan(settledAt))
  // A reply can contradict a failed run even if nothing has changed.
  const isContradicted = failure && failure.time > (occasion.claimCovers ?? Infinity)
  if (causes.length === 0 && !isContradicted) return []
  const latest = onThisCode.at(-1)
  const { result = 'skipped' } = (failure && failure.line === latest?.line ? failure : latest) ?? {}
  return [{ causes, result }]
}

function compile(conditions: Condition<Check>[], { globs }: { globs: Globs }): Tester<Check> {
  const counters = new Map(
    conditions.map(({ value }) => [value, counterOf({ ...value, entries: value.entries.map(withoutPath) })]),
  )

  async function owed(
    { value }: Condition<Check>,
    all: Deed[],
    past: Past,
    occasion: Occasion,
  ): Promise<Owing[]> {
    const counts = counters.get(value)
    if (!past.runs || !counts) return []
    // If a script counts as the required command, its result stands, and the commands inside it are left out.
    const runs = past.runs.filter(({ command }) => withWrappers(command).findLast(counts) === command)
    const deeds = await inPackagesWith(value.ifPackageHas, all, past, globs)
    const proofs: Proof[] = (occasion.command?.succeeded ?? []).flatMap((one) =>
      (past.provenBy?.(one) ?? [one])
        .filter(counts)
        .map((command) => ({ command, time: past.now + one.order, folder: past.folderOf?.(command) })),
    )
    const reaches = new Map(
      (value.template ? [...runs, ...proofs] : []).map((run) => [run, reachOf(value.entries, run)]),
    )
    const lackFor = (deed: Deed) => {
      const takesIn = (run: Proof) => reaches.get(run)?.(deed)
      return lackOf([deed], runs.filter(takesIn), proofs.filter(takesIn), occasion)
    }
    const lacks =
      value.template && deeds.length > 0 ? deeds.flatMap(lackFor) : lackOf(deeds, runs, proofs, occasion)
    return Array.from(
      groupBy(lacks, ({ result }) => result),
      ([result, alike]) => {
        const causes = alike.flatMap((lack) => lack.causes)
        // There is no waiting for a run whose result the reply has already claimed.
        const isPending = result === 'running' && occasion.claimCovers === undefined
        return { causes, isPending, ...wordsFor(value, result, occasion, causes) }
      },
    )
  }
  return { test: () => [], owed }
}

/** `requireCommand`: one of these commands has to run, and pass, after the last change. We never run it ourselves. */
export const requireCommand: ConditionKind<Check> = {
  name: 'requireCommand',
  key: 'requireCommand',
  nests: true,
  companions: [BEFORE, { key: 'ifPackageHas' }],
  role: 'obliges',
  accepts: (value) => readEntries(value) !== undefined,
  takes: ENTRY_FORMS,
  read(values, header) {
    const { value, ...condition } = readRun('requireCommand', values)
    return [
      {
        ...condition,
        value: { ...value, ifPackageHas: readGlobs(header, 'ifPackageHas'), template: templateIn(values) },
        due: readDue(header),
      },
    ]
  },
  inPackage: (check, { folder }) => ({ ...check, folder }),
  compile,
}
