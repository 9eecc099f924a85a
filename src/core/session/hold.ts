/** Keeps the agent from committing or pushing a match of a rule that blocks. Each worktree answers for itself. */
import { posix } from 'node:path'
import { distinctTrees } from '../git/worktrees.ts'
import type { Notice } from '../render/notices.ts'
import type { StreamRule } from '../rules/rule.ts'
import { type Command, has } from '../shell/command.ts'
import { type Footprint, isGit, runsIn } from '../work/footprint.ts'
import type { ReadCall } from './before.ts'
import { noticeCommits } from './commits.ts'
import type { Context } from './context.ts'
import { deny } from './enforce.ts'
import { type Extent, owedMatches } from './owed.ts'
import { catchUp } from './watch.ts'

const makesCommit = (command: Command): boolean =>
  isGit(command, 'commit') ||
  (isGit(command, 'merge', 'rebase', 'cherry-pick', 'revert', 'am') && has(command, '--continue'))

/** Whether a command takes a file's version from the disk. A path that is not spelled out may be any file. */
function stages(command: Command, { places }: Footprint, path: string): boolean {
  const [{ rest }, folder] = [command, places[command.order]?.folder]
  if (!isGit(command, 'add', 'commit')) return false
  if (rest.length === 0) return has(command, '-a -A --all -u --update --pathspec-from-file')
  return rest.some(({ value }) => {
    if (folder === undefined || /^[/:~]|[*?[$`\\]|\.\./.test(value)) return true
    const named = posix.join(folder, value).replace(/\/$/, '')
    return named === '.' || `${path}/`.startsWith(`${named}/`)
  })
}

/** The cause to deny a call that commits or pushes, if there is one. */
export async function holdBack(context: Context, { call, footprint }: ReadCall): Promise<Notice | undefined> {
  const countsRule = (rule: StreamRule) => context.actionOf(rule) === 'block'
  for (const tree of distinctTrees(footprint.places.map((place) => place.tree))) {
    const commands = footprint.commands.filter((command) => runsIn(tree, command, footprint))
    const commits = commands.some(makesCommit)
    if (!commits && !commands.some((command) => isGit(command, 'push'))) continue
    await catchUp(context, { goesOn: true })
    await noticeCommits(context, tree)
    const owed = await owedMatches(context, { tree, countsRule })
    if (owed.length > 0) return deny(context, call, 'hold', owed)
    // The file may have been mended after the match was staged, or committed.
    const inGit: Extent = commits
      ? { source: 'index', countsFile: ({ path }) => !commands.some((one) => stages(one, footprint, path)) }
      : { source: 'HEAD' }
    const unmended = await owedMatches(context, { tree, countsRule, ...inGit })
    if (unmended.length > 0) return deny(context, call, 'hold-staged', unmended)
  }
  return undefined
}
