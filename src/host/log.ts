import { printable } from '../core/text.ts'

/** One line on stderr. `ctx.logger` prints nothing in the host's own profiles. */
export function warn(message: string): void {
  console.error(`dsh-agents-rules: ${printable(message)}`)
}
