import { message } from '../../messages/index.ts'
import { isMatch } from '../conditions/kind.ts'
import { globProblem } from '../globs.ts'
import type { Finding, Hit } from '../judge/finding.ts'
import type { Command } from '../shell/command.ts'
import { type LimitKind, readWords, unjudged } from './kind.ts'

const NO_GIT = message('branchNeedsGit')
const UNKNOWN = message('branchUnknown')

/**
 * Replaces each slash with a colon, which no branch's name has, so that a glob's `*` matches slashes as it does for
 * git.
 */
const asOneName = (text: string): string => text.replace(/\/$/, '/*').replaceAll('/', ':')

/** The command that a finding is about. For a pattern, that is the command in whose words the match starts. */
function commandOf(finding: Finding): Command | undefined {
  const { madeBy, commandsIn, text = '' } = finding.event
  if (typeof madeBy === 'object') return madeBy[0]
  const { command, span: match, within } = isMatch(finding) ? finding : ({} as Partial<Hit>)
  const start = match && within === undefined ? match.start : Infinity
  return command ?? commandsIn?.(text).findLast(({ span }) => span.start <= start)
}

/** `branch`: the rule holds only on these branches. For `git push`, the branch that is pushed to counts. */
export const branch: LimitKind<string[]> = {
  key: 'branch',
  spellings: ['branches'],
  read: (header) =>
    readWords(
      header,
      'branch',
      message('takesBranches'),
      (glob) => !globProblem(glob) && !/[:~^$|]|(?<!,)\s|^!?origin\//.test(glob),
    )?.map((glob) => glob.replace(/^(!?)refs\/heads\//, '$1')),
  stage: 'verdict',
  async keep(wanted, findings, globs) {
    const kept: Finding[] = []
    for (const finding of findings) {
      const { event } = finding
      const tree = (isMatch(finding) ? finding.owing?.causes[0]?.event.tree : undefined) ?? event.tree
      const names = await event.branchesOf?.({
        command: commandOf(finding),
        path: event.type === 'command' ? undefined : event.paths.at(-1),
        tree,
      })
      if (!names) kept.push(unjudged(finding, event.branchesOf ? UNKNOWN : NO_GIT))
      const name = names?.find((one) => globs.cover(wanted.map(asOneName), asOneName(one)))
      if (name !== undefined) kept.push({ ...finding, holdsFor: { what: 'branch', name } })
    }
    return kept
  },
}
