/** What the walk of any shell's syntax carries along. */
import type { Span } from '../events/event.ts';
import type { Command, CommandArguments, Redirect, Word } from './command.ts';
import type { Shell } from './state.ts';
/** The most commands that `succeeded` holds, so that a very long `&&` chain still takes linear time. */
export declare const MAX_SUCCEEDED = 64;
/** What the syntax around a command means for it. */
export interface ShellContext extends Pick<Command, 'succeeded' | 'isBackground' | 'isElsewhere' | 'wrapper' | 'input' | 'discardsOutput'> {
    shell: Shell;
    depth: number;
    /** The command may run any number of times, or not at all. */
    isUncertain?: boolean;
    /** The command follows `&&` or `||`. */
    isChained?: boolean;
    /** The variable of the `for` loop around the command, and the words that the loop goes through. */
    loop?: {
        name: string;
        words: Word[];
    };
    /** Inside a nested script, such as that of `sh -c`: the place in the outer line that all its commands are given. */
    span?: Span;
}
export declare const after: (context: ShellContext, commands: Command[]) => ShellContext;
export interface Walker {
    readonly commands: Command[];
    /**
     * Lists a command and the commands that it runs, and gives those that must succeed for the command to succeed.
     * `read` holds the arguments of a shell's built-in command, which that shell's own reader has already sorted.
     */
    add(words: Word[], redirects: Redirect[], span: Span, context: ShellContext, read?: CommandArguments & {
        name: string;
    }): Command[];
}
