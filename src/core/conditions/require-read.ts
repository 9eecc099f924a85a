import { message } from '../../messages/index.ts'
import type { Reads } from '../events/past.ts'
import { readFirstDue } from './due.ts'
import type { ConditionKind, Owing } from './kind.ts'
import {
  ABOUT_PARTNERS,
  anyPartner,
  type Partners,
  partnerNames,
  partnersOf,
  partnersText,
  readPartners,
} from './partners.ts'

const HOW = 'Use your tool for reading files, or cat. A search does not count.'

function wordsFor(wanted: string[], file: string, isIn: (paths: Reads['seen']) => boolean, reads: Reads) {
  const named = partnersText(wanted)
  const others =
    named === file || file.endsWith(`/${named}`) ? '' : ` Any file that matches ${named} will do.`
  const remedy = isIn(reads.coming)
    ? `You made this call before you had seen ${file}. Check the call against what you have now read.`
    : isIn(reads.ever)
      ? `${file} is not in your context: it was read before a compaction, or by another agent. Read it in a call of its own.${others} ${HOW}`
      : `Read ${file} first, in a call of its own.${others} ${HOW}`
  return { lack: message('notRead', partnerNames(wanted)), remedy }
}

/** A bare name such as README.md is a glob for any depth, but means the root's file if there is one. */
const atRootIfThere = async (glob: string, reads: Reads): Promise<string> =>
  /^[\w.-]+$/.test(glob) && (await reads.findFile([`./${glob}`])) ? `./${glob}` : glob

/** `requireRead`: one of these files has to be in the model's context before a change, or before a command. */
export const requireRead: ConditionKind<Partners> = {
  name: 'requireRead',
  key: 'requireRead',
  ...ABOUT_PARTNERS,
  comesFirst: true,
  defaults: { action: 'block' },
  read: (_values, header) => readPartners('requireRead', header, readFirstDue(header)),
  wantsRead: ({ value }) => anyPartner(value),
  compile: (_conditions, { globs }) => ({
    test: () => [],
    async owed({ value }, all, { reads }, { isFinish }) {
      const owings: Owing[] = []
      if (!reads) return owings
      for (const { wanted: written, causes } of partnersOf(value, all)) {
        const wanted = await Promise.all(written.map((glob) => atRootIfThere(glob, reads)))
        const isIn = (paths: readonly string[]) => paths.some((path) => globs.cover(wanted, path))
        // A compaction after the change does not undo a reading that came before the change.
        const file = isIn(isFinish ? reads.ever : reads.seen) ? undefined : await reads.findFile(wanted)
        if (file !== undefined) owings.push({ causes, ...wordsFor(wanted, file, isIn, reads) })
      }
      return owings
    },
  }),
}
