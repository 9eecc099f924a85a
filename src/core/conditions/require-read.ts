import type { Reads } from '../events/past.ts'
import { readFirstDue, withCommandAsCause } from './due.ts'
import type { ConditionKind, Owing } from './kind.ts'
import {
  ABOUT_PARTNERS,
  anyPartner,
  hasPlaceholders,
  type Partners,
  partnersOf,
  partnersText,
  readPartners,
} from './partners.ts'

const HOW = 'with your tool for reading files, or with cat. A search does not count.'

function wordsFor(wanted: string[], file: string, isIn: (paths: Reads['seen']) => boolean, reads: Reads) {
  const named = partnersText(wanted)
  const which = named === file || file.endsWith(`/${named}`) ? file : `${named}, such as ${file},`
  const remedy = isIn(reads.coming)
    ? `You made this call before you had seen ${file}. Check the call against what you have now read.`
    : isIn(reads.ever)
      ? `What was read of ${which} is not in your context, as after a compaction. Read it ${HOW}`
      : `Read ${which} first, in a call of its own: ${HOW}`
  return { lack: `${named} has not been read`, remedy } satisfies Partial<Owing>
}

/** `requireRead`: one of these files has to be in the model's context before a change, or before a command. */
export const requireRead: ConditionKind<Partners> = {
  name: 'requireRead',
  key: 'requireRead',
  ...ABOUT_PARTNERS,
  comesFirst: true,
  defaults: { action: 'block' },
  read: (_values, header) => readPartners('requireRead', header, readFirstDue(header)),
  // A partner belongs to a changed file, so there the changes still set the rule off.
  alone: (condition) =>
    condition.value.globs.some(hasPlaceholders) ? [condition] : withCommandAsCause(condition),
  wantsRead: ({ value }) => anyPartner(value),
  compile: (_conditions, { globs }) => ({
    test: () => [],
    async owed({ value }, all, { reads }, { isFinish }) {
      const owings: Owing[] = []
      if (!reads) return owings
      for (const { wanted, causes } of partnersOf(value, all)) {
        const isIn = (paths: readonly string[]) => paths.some((path) => globs.cover(wanted, path))
        // A compaction after the change does not undo a reading that came before the change.
        const file = isIn(isFinish ? reads.ever : reads.seen) ? undefined : await reads.findFile(wanted)
        if (file !== undefined) owings.push({ causes, ...wordsFor(wanted, file, isIn, reads) })
      }
      return owings
    },
  }),
}
