/** Tells the judge which branch an event is on. */
import { dirname, resolve } from 'node:path'
import type { Event } from '../events/event.ts'
import { LineBranches } from '../git/branches.ts'
import { headsOnDisk, type Heads } from '../git/heads.ts'
import type { Footprint } from '../work/footprint.ts'
import type { World } from './world.ts'

type Line = Pick<Footprint, 'commands' | 'places'>

function headsOf(world: World): Heads | undefined {
  const { heads, git, root } = world
  const files = git && world.filesIn?.(root)
  return heads ?? (files && headsOnDisk(files, git))
}

/** A command whose folder is unknown is taken to stay in the worktree where its call began. */
export const branchesIn = (heads: Heads, root: string, { commands, places }: Line): LineBranches =>
  new LineBranches(heads, commands, ({ order }) =>
    resolve(places[order]?.tree.root ?? root, places[order]?.folder ?? ''),
  )

/**
 * Gives a function that finds an event's branch, allowing for any switch of branch in `line`, which has yet to run.
 * Without a line, the branch that is checked out now counts.
 */
export function branchFinder(world: World, line?: Line): Event['branchesOf'] {
  let branches: LineBranches | undefined
  return async ({ command, path, tree }) => {
    const heads = headsOf(world)
    if (!heads) return undefined
    branches ??= branchesIn(heads, world.root, line ?? { commands: [], places: [] })
    if (line && command && path === undefined) return branches.ofCommand(command)
    // With no git to ask, a file outside the project is taken to be in no repository.
    if (path?.startsWith('../') && !heads.ask) return []
    const root = tree?.root ?? world.root
    return branches.inFolder(path ? dirname(resolve(root, path)) : root, command)
  }
}
