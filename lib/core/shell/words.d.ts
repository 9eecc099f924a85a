/** The shell's expansions, as far as the line itself settles them. */
import type { Redirection, Word as Written } from 'unbash';
import type { Redirect, Word } from './command.ts';
/** The variables that the line has set to a known text. */
export type Variables = ReadonlyMap<string, string>;
/** A word that stays one, as an assignment's value does. */
export declare const wordOf: ({ value, parts }: Written, variables: Variables) => Word;
/** The words that one becomes, after `{a,b}` and after the split of a variable outside quotes. */
export declare function wordsOf(written: Written, variables: Variables): Word[];
export declare function redirectsOf(written: readonly Redirection[], variables: Variables): {
    redirects: Redirect[];
    input?: string;
};
