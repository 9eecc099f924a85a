import { inEnglish, message } from '../../messages/index.ts'
import type { Deed, Run } from '../events/past.ts'
import { type Command, withWrappers } from '../shell/command.ts'
import { isReadOnly } from '../shell/effects.ts'
import { ENTRY_FORMS, readEntries } from '../shell/entries.ts'
import { BEFORE, readFirstDue } from './due.ts'
import type { ConditionKind } from './kind.ts'
import { counterOf, wantedNamesOf, readRun, type WantedRun } from './wanted-run.ts'

/** `requireFirst`: one of these commands has to run once in the session, before a change or before a command. */
export const requireFirst: ConditionKind<WantedRun> = {
  name: 'requireFirst',
  key: 'requireFirst',
  nests: true,
  companions: [BEFORE],
  role: 'obliges',
  comesFirst: true,
  accepts: (value) => readEntries(value) !== undefined,
  takes: ENTRY_FORMS,
  read: (values, header) => [{ ...readRun('requireFirst', values), due: readFirstDue(header) }],
  compile(conditions) {
    const counters = new Map(conditions.map(({ value }) => [value, counterOf(value)]))
    return {
      test: () => [],
      async owed({ value }, causes, { allRuns, provenBy }, { command }) {
        const counts = counters.get(value)
        if (!allRuns || !counts) return []
        const own = allRuns().filter((run) => counts(run.command) && run.result !== 'skipped')
        // A command that only looks, as pgrep does, exits with 1 if it finds nothing.
        const hasRun = ({ result, command: ran }: Run) =>
          result === 'passed' ||
          result === 'unknown' ||
          (result === 'failed' && ran.inner.length === 0 && isReadOnly(ran))
        const isProof = (earlier: Command) => (provenBy?.(earlier) ?? [earlier]).some(counts)
        // The required command may itself change a covered file.
        const inSameLine = command ? [...withWrappers(command), ...command.succeeded] : []
        if (own.some(hasRun) || inSameLine.some(isProof)) return []
        const isProven = (cause: Deed) => cause.command?.succeeded.some(isProof)
        if (causes.every(isProven)) return []
        const state = own.length > 0 ? 'notPassed' : 'notRun'
        const { first, all } = wantedNamesOf(value)
        return [
          {
            causes,
            lack: message(state, first),
            remedy: `In this session ${inEnglish(message(state, all))}. Run it first.`,
          },
        ]
      },
    }
  },
}
