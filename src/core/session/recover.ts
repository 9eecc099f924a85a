/** Settles what a session had under way when its driver stopped, as after a crash or SIGKILL. */
import { keyOfFile } from '../git/worktrees.ts'
import type { Context } from './context.ts'
import type { Watch } from './state.ts'
import { withAllRead } from './stored-texts.ts'
import { close } from './watch.ts'

/** The user may work before the driver starts again, so a call that is cut off answers only for the files that it names. */
export function recoverablePart({ worktrees }: Context, watch: Watch): Watch {
  const named = new Set(
    watch.suspects.flatMap((one) => one.named).map((path) => keyOfFile(worktrees.locate(path))),
  )
  const pictures = watch.pictures.flatMap(([name, picture]): Watch['pictures'] => {
    const tree = worktrees.named(name)
    const files = picture.files.filter(([path]) => named.has(keyOfFile({ tree, path })))
    return files.length > 0 ? [[name, { files }]] : []
  })
  return { ...watch, pictures, answered: watch.answered.filter(([key]) => named.has(key)), trees: undefined }
}

export async function recover(context: Context): Promise<void> {
  const { state, work } = context
  // The rules have been read anew, and the messages that were waiting have gone with the driver.
  Object.assign(state, { waiting: [], setAside: [], problems: [] })
  work.said = []
  // One of the new rules may protect a file from reads, and its copies then have to go.
  Object.assign(work, withAllRead(work))
  for (const line of Object.values(work.lines)) if (line.results === 'running') line.results = undefined
  if (work.watches.length > 0) await context.worktrees.refresh()
  work.watches = work.watches.map((watch) => recoverablePart(context, watch))
  for (const watch of work.watches) await close(context, watch)
}
