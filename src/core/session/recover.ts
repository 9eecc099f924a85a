/** Settles what a session had under way when its driver stopped, as after a crash or SIGKILL. */
import { keyOfFile } from '../git/worktrees.ts'
import { lookSince } from '../work/picture.ts'
import type { Context } from './context.ts'
import type { Watch } from './state.ts'
import { withAllRead } from './stored-texts.ts'
import { close } from './watch.ts'

const namedBy = ({ worktrees }: Context, { suspects }: Watch): Set<string> =>
  new Set(suspects.flatMap((one) => one.named).map((path) => keyOfFile(worktrees.locate(path))))

/**
 * The part of a watch that covers the files which its call names. A call that was cut off is blamed for no other
 * file, since the user may work before the driver starts again.
 */
export function recoverablePart(context: Context, watch: Watch): Watch {
  const [{ worktrees }, named] = [context, namedBy(context, watch)]
  const pictures = watch.pictures.flatMap(([name, picture]): Watch['pictures'] => {
    const tree = worktrees.named(name)
    const files = picture.files.filter(([path]) => named.has(keyOfFile({ tree, path })))
    return files.length > 0 ? [[name, { files }]] : []
  })
  return { ...watch, pictures, answered: watch.answered.filter(([key]) => named.has(key)), trees: undefined }
}

export async function countUnnamedChanges(context: Context, id: string): Promise<number> {
  const watch = context.work.watches.find((one) => one.id === id)
  if (!watch) return 0
  const judged = new Set([...namedBy(context, watch), ...watch.answered.map(([key]) => key)])
  let count = 0
  for (const [name, picture] of watch.pictures) {
    const tree = context.worktrees.named(name)
    const checkout = tree && context.checkoutOf(tree)
    const { changes = [] } = checkout ? await lookSince(checkout, picture, watch.use) : {}
    count += changes.filter(({ path }) => !judged.has(keyOfFile({ tree, path }))).length
  }
  return count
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
