import { reasonOf } from '../core/problem.ts'
import { printable } from '../core/text.ts'

/** One line on stderr. `ctx.logger` prints nothing in the host's own profiles. */
export function warn(message: string): void {
  console.error(`dsh-agents-rules: ${printable(message)}`)
}

/** Runs `action`, and reports a fault of ours instead of letting it fail the user's turn. */
export async function contained<T>(task: string, action: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await action()
  } catch (error) {
    warn(`could not ${task}: ${reasonOf(error)}`)
    return undefined
  }
}
