import { setImmediate } from 'node:timers/promises'

/** Lets timers and I/O run. One immediate is not enough: work that either of them began goes on in the same round. */
export async function yieldToEventLoop(): Promise<void> {
  await setImmediate()
  await setImmediate()
}
