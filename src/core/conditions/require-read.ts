import type { Reads } from '../events/past.ts'
import { command } from './command.ts'
import { BEFORE } from './due.ts'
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

/** A change that no call names cannot be stopped, so the reading is asked for again when the turn ends. */
const AT_ONCE = { atOnce: true, atFinish: true, beforeCommands: [] }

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
  defaults: { action: 'block' },
  read: (_values, header) =>
    readPartners('requireRead', header).map(({ due, ...condition }) => ({
      ...condition,
      due: due && header.all(BEFORE.key).length === 0 ? { ...due, ...AT_ONCE } : due,
    })),
  // With no files to be about, `before: npm publish` stops that command whether or not anything has changed.
  alone(condition) {
    const { due, line, value } = condition
    if (!due || due.atFinish || due.saying.length > 0 || value.globs.some(hasPlaceholders)) return [condition]
    return [
      { kind: command.name, value: { entries: due.beforeCommands }, text: due.text, line },
      { ...condition, due: { ...due, ...AT_ONCE } },
    ]
  },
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
