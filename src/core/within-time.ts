/** A time limit for work that cannot be paused. */
import { type Context, createContext, Script } from 'node:vm'

let timed: { context: Context; script: Script } | undefined

/** Nothing if the work runs out of time or stack, or throws, as for a pattern whose syntax this Node does not know. */
export function withinTime<T>(milliseconds: number, work: () => T): T | undefined {
  const { context, script } = (timed ??= { context: createContext(), script: new Script('work()') })
  context.work = work
  try {
    return script.runInContext(context, { timeout: milliseconds }) as T
  } catch {
    return undefined
  } finally {
    context.work = undefined
  }
}
