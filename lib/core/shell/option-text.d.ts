/** The text that a command is given for an option, and whether a rule's pattern matches that text. */
import type { Span } from '../events/event.ts';
import { type Command, type Word } from './command.ts';
/** An item under `with` or `without`. A broken pattern is left out, so that its item has no verdict. */
export type GivenOption = string | {
    option: string;
    pattern?: string;
};
/**
 * Each text that the option is given. Nothing if any part is unknown, or if the program finds the text itself.
 * With `takesStart`, a text that is known only in part is given up to there, and a NUL stands for the rest.
 */
export declare function textsFor(command: Command, option: string, read: (file: Word) => string | void, takesStart?: boolean): string[] | undefined;
/** Nothing if the search runs out of time, or finds only matches that are not certain. */
export declare function matchesAny(pattern: string, texts: string[], isCertain?: (_text: string, _span: Span) => boolean): boolean | undefined;
/** Nothing if that cannot be known. */
export declare function hasText(command: Command, { option, pattern }: Exclude<GivenOption, string>): boolean | undefined;
