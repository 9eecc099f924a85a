import { type Command, type Word } from './command.ts';
/** An item under `with` or `without`. A broken pattern is left out, so that its item has no verdict. */
export type Given = string | {
    option: string;
    pattern?: string;
};
/**
 * Each text that the option is given. Nothing if any part is unknown, or if the program finds the text itself.
 * With `takesStart`, a text that is known only in part is given up to there, and a NUL stands for the rest.
 */
export declare function textsFor(command: Command, option: string, read: (file: Word) => string | void, takesStart?: boolean): string[] | undefined;
/** Nothing if that cannot be known. */
export declare function hasText(command: Command, { option, pattern }: Exclude<Given, string>): boolean | undefined;
