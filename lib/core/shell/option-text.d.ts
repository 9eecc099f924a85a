/** The text that a command is given for an option, and whether a rule's pattern matches that text. */
import type { Span } from '../events/event.ts';
import { type Command, type Word } from './command.ts';
/** An item under `with` or `without`. A broken pattern is left out, so that its item has no verdict. */
export type GivenOption = string | {
    option: string;
    pattern?: string;
};
/**
 * Each text that the option is given. Gives nothing if any part is unknown, or if the program finds the text itself.
 * With `takesStart`, a text of which only the start is known is given too, with a NUL for the rest.
 */
export declare function textsFor(command: Command, option: string, read: (file: Word) => string | void, takesStart?: boolean): string[] | undefined;
/**
 * Whether the pattern matches one of the texts. Gives nothing if the search runs out of time, or finds only uncertain
 * matches.
 */
export declare function matchesAny(pattern: string, texts: string[], isCertain?: (_text: string, _span: Span) => boolean): boolean | undefined;
/** Whether the text that a command gives an option matches the pattern. Gives nothing if that cannot be known. */
export declare function hasText(command: Command, { option, pattern }: Exclude<GivenOption, string>): boolean | undefined;
