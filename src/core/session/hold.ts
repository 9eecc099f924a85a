/** Keeps the agent from committing or pushing a match of a rule that blocks. Each worktree is judged on its own. */
import { posix } from 'node:path'
import type { Condition } from '../conditions/kind.ts'
import { distinctTrees } from '../git/worktrees.ts'
import { isJudgedLate } from '../judge/removals.ts'
import type { Notice } from '../render/notices.ts'
import type { EnforcedRule } from '../rules/rule.ts'
import { type Command, has } from '../shell/command.ts'
import { isRunOf } from '../shell/entries.ts'
import { type Footprint, isGit, runsIn } from '../work/footprint.ts'
import type { ReadCall } from './before.ts'
import { noticeCommits } from './commits.ts'
import type { Context } from './context.ts'
import { deny } from './enforce.ts'
import { type Extent, INDEX, owedMatches } from './owed.ts'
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

/** The commits whose files a command takes as a whole, by pushing them or by bringing them in. */
function commitsTakenBy(command: Command): string[] {
  const { rest, program } = command
  if (isGit(command, 'push'))
    return rest.slice(1).flatMap(({ value }) => /^\+?([^:]+)/.exec(value)?.[1] ?? [])
  const takesSomeFiles = isGit(command, 'restore') || (isGit(command, 'checkout', 'reset') && rest.length > 1)
  return takesSomeFiles ? [] : (program.bringsIn?.(command) ?? [])
}

/**
 * The versions in git that a commit or a push would pass on. `earlier` holds the line's commands, up to and including
 * `command`.
 */
function versionsPassedOn(command: Command, earlier: Command[], footprint: Footprint): Extent[] {
  const isStaged = (path: string) => earlier.some((one) => stages(one, footprint, path))
  const isCommitted = (path: string) =>
    earlier.filter(makesCommit).some((one) => one.rest.length === 0 || stages(one, footprint, path))
  const own = makesCommit(command)
    ? [{ source: INDEX, isReplaced: isStaged }]
    : ['HEAD', ...commitsTakenBy(command)].map((source) => ({ source, isReplaced: isCommitted }))
  const brought = earlier.filter((one) => !isGit(one, 'push')).flatMap(commitsTakenBy)
  return [
    ...own.map(({ source, isReplaced }): Extent => ({ source, countsFile: ({ path }) => !isReplaced(path) })),
    ...brought.map((source) => ({ source })),
  ]
}

/** The cause to deny a call that commits or pushes, if there is one. */
export async function holdBack(context: Context, { footprint }: ReadCall): Promise<Notice | undefined> {
  // A `removed` with `before` holds only the commands that `before` names.
  const isDue = ({ due }: Condition) =>
    footprint.commands.some((one) => isRunOf(due?.beforeCommands ?? [], one))
  const countsRule = (rule: EnforcedRule) =>
    context.blocks(rule) && rule.stream.conditions.filter(isJudgedLate).every(isDue)
  for (const tree of distinctTrees(footprint.places.map((place) => place.tree))) {
    const commands = footprint.commands.filter((command) => runsIn(tree, command, footprint))
    const inGit = commands.flatMap((command, at) =>
      makesCommit(command) || isGit(command, 'push')
        ? versionsPassedOn(command, commands.slice(0, at + 1), footprint).map((extent) => ({
            extent,
            isPush: isGit(command, 'push'),
          }))
        : [],
    )
    if (inGit.length === 0) continue
    await catchUp(context, { goesOn: true })
    await noticeCommits(context, tree)
    const owed = await owedMatches(context, { tree, countsRule })
    if (owed.length > 0) return deny(context, 'hold', owed, { isPush: inGit[0]?.isPush })
    // The file may have been mended after the match was staged or committed, or the match may have been put away.
    for (const { extent, isPush } of inGit) {
      const { source } = extent
      const unmended = await owedMatches(context, { tree, countsRule, ...extent })
      if (unmended.length > 0 && (source === INDEX || source === 'HEAD'))
        return deny(context, 'hold-staged', unmended, { isPush, source })
      // A name that git does not know, or a commit from before a file was added, shows no deletion.
      const putAway = unmended
        .filter(({ access }) => access !== 'delete')
        .map((one) => ({ ...one, keptIn: source }))
      if (putAway.length > 0) return deny(context, 'hold', putAway, { isPush })
    }
  }
  return undefined
}
