import type { Deed, Past } from '../events/past.ts'
import type { Command } from '../shell/command.ts'
import { type CommandEntry, ENTRY_FORMS, entryText, isOneOf, readEntries } from '../shell/entries.ts'
import { BEFORE, readDue } from './due.ts'
import { entriesOf } from './entries.ts'
import type { Condition, ConditionKind, Owing } from './kind.ts'

interface WantedRun {
  entries: CommandEntry[]
  names: string[]
}

/** A longer list of commands says less than the rule's own body. */
const MAX_LISTED_LENGTH = 160
const UNNAMED = 'the required command'
const IDLE_OPTION = /^--(?:help|version|dry-run|collect-only)$/

function owed(
  { value: { entries, names } }: Condition<WantedRun>,
  all: Deed[],
  { runs, now }: Past,
  before?: Command,
): Owing | undefined {
  if (!runs) return undefined
  // Asking a program about itself is not running it, unless that is what the rule wants.
  const isIdle = ({ options }: Command) =>
    options.some(({ name }) => IDLE_OPTION.test(name) && !names.some((entry) => entry.includes(name)))
  const counts = (command: Command) => isOneOf(entries, command) && !isIdle(command) && !command.isBackground
  const matching = runs.filter(({ command }) => counts(command))
  const last = matching.findLast(({ outcome }) => outcome !== 'running')
  const inSameCall = before?.succeeded.findLast(counts)
  const passedAt = inSameCall ? now + inSameCall.order : last?.outcome === 'passed' ? last.time : undefined
  const causes = all.filter((deed) => passedAt === undefined || deed.isLaterThan(passedAt))
  if (causes.length === 0) return undefined
  const state =
    matching.at(-1) !== last ? 'is still running' : last && passedAt === undefined ? 'failed' : 'has not run'
  const advice = {
    'is still running': 'Wait for it to pass.',
    failed: 'Fix what made it fail, and run it again.',
    'has not run': 'Run it, and see that it passes.',
  }
  const inOneCall = before ? ' In one call, join the two with && and put no pipe after the first.' : ''
  const listed = names.map((name) => `\`${name}\``).join(' or ')
  const wanted = listed.length > MAX_LISTED_LENGTH ? UNNAMED : listed
  return {
    causes,
    // An entry that is a mapping, in braces or not, is too long for a summary.
    lack: `${/^\{|^\w+: /.test(names[0] ?? '') ? UNNAMED : names[0]} ${state}`,
    remedy: `Since then ${wanted} ${state}. ${advice[state]}${inOneCall}`,
  }
}

/** `requireCommand`: one of these commands has to run, and pass, after the last change. We never run it ourselves. */
export const requireCommand: ConditionKind<WantedRun> = {
  name: 'requireCommand',
  key: 'requireCommand',
  nests: true,
  companions: [BEFORE],
  role: 'obliges',
  accepts: (value) => readEntries(value) !== undefined,
  takes: ENTRY_FORMS,
  read(values, header) {
    const value = {
      entries: values.flatMap((one) => readEntries(one) ?? []),
      names: entriesOf(values).map(entryText),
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
  compile: () => ({ test: () => [], owed }),
}
