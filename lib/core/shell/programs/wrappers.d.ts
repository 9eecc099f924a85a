/** Programs that run another command. */
import { type Command, type Inner, type Program, type Word } from '../command.ts';
export declare const joinWords: (words: Word[]) => string;
/**
 * The row of a program whose operands are a command to run, as with `sudo`. The first `skipped` operands are its own.
 */
export declare const wrapper: (valued?: string, skipped?: number, more?: Program) => Program;
/** The row of a program like `npx`, which may fetch a package before running it. The name may carry a version. */
export declare const runner: (valued?: string, folderOptions?: string) => Program;
/** The command that follows a wrapper's `--`. */
export declare const afterOwnWords: ({ args }: Command) => Inner[];
/** Extends a row for a program that runs the value of one of these options as a script, as `npx -c` does. */
export declare const orScript: (options: string, program: Program) => Program;
export declare const WRAPPERS: Record<string, Program>;
