/** What the walk of any shell's syntax carries along. */
import type { Span } from '../events/event.ts'
import type { Command, CommandArguments, Redirect, Word } from './command.ts'
import type { Shell } from './state.ts'

/** Keeps a very long `&&` chain linear. */
export const MAX_SUCCEEDED = 64

/** What the syntax around a command means for it. */
export interface ShellContext extends Pick<
  Command,
  'succeeded' | 'isBackground' | 'isElsewhere' | 'wrapper' | 'input' | 'discardsOutput'
> {
  shell: Shell
  depth: number
  /** It may run any number of times, or not at all. */
  isUncertain?: boolean
  /** It follows `&&` or `||`. */
  isChained?: boolean
  /** The variable of the `for` loop around it, and the words that the loop goes through. */
  loop?: { name: string; words: Word[] }
  /** Stands in for all positions, inside a script that is a text of its own. */
  span?: Span
}

export const after = (context: ShellContext, commands: Command[]): ShellContext =>
  commands.length === 0
    ? context
    : { ...context, succeeded: [...context.succeeded, ...commands].slice(-MAX_SUCCEEDED) }

export interface Walker {
  readonly commands: Command[]
  /**
   * Lists a command and what it runs, and gives those that must succeed for it to succeed. `read` is for one of a
   * shell's own commands, whose arguments that shell has sorted.
   */
  add(
    words: Word[],
    redirects: Redirect[],
    span: Span,
    context: ShellContext,
    read?: CommandArguments & { name: string },
  ): Command[]
}
