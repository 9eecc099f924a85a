/** Settles what a session had under way when its driver stopped, as after a crash or SIGKILL. */
import { keyOfFile } from '../git/worktrees.ts'
import type { Context } from './context.ts'
import type { Watch } from './state.ts'
import { close } from './watch.ts'

/** The user may have worked since the driver stopped, so a call answers only for the files that it names. */
function narrowed({ worktrees }: Context, watch: Watch): Watch {
  const named = new Set(
    watch.suspects.flatMap((one) => one.named).map((path) => keyOfFile(worktrees.locate(path))),
  )
  const pictures = watch.pictures.map(([name, { files }]): Watch['pictures'][number] => {
    const tree = worktrees.named(name)
    return [name, { files: files.filter(([path]) => named.has(keyOfFile({ tree, path }))) }]
  })
  return Object.assign(watch, { pictures, trees: undefined })
}

export async function recover(context: Context): Promise<void> {
  const { state, work } = context
  // The rules have been read anew, and the messages that were waiting have gone with the driver.
  Object.assign(state, { waiting: [], setAside: [], problems: [] })
  work.said = []
  for (const line of Object.values(work.lines)) if (line.outcome === 'running') line.outcome = undefined
  if (work.watches.length > 0) await context.worktrees.refresh()
  for (const watch of work.watches) await close(context, narrowed(context, watch))
}
