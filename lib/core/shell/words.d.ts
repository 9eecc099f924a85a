/** The shell's expansions, as far as the line itself settles them. */
import type { Assignment, Redirection, Word as Written, WordPart } from 'unbash';
import { type Command, type Redirect, type Word } from './command.ts';
/** The variables that the line has set to a known text. */
type ShellVariables = Pick<ReadonlyMap<string, string>, 'get'>;
/** Notes what a substitution of one command stands for, before the word around the substitution is read. */
export declare function noteSubstitution(part: WordPart, command: Command): void;
export declare const withoutLastBreaks: (text: string) => string;
/** Expands a word that the shell does not split, such as an assignment's value. */
export declare const wordOf: ({ value, parts }: Written, variables: ShellVariables) => Word;
/** Each assignment as the word `NAME=value`. A value may use the assignments before it. */
export declare function assignmentWords(assignments: readonly Assignment[], variables: ShellVariables): Word[];
/** The words that one written word becomes, after `{a,b}` is expanded and an unquoted variable is split. */
export declare function wordsOf(written: Written, variables: ShellVariables): Word[];
/** Notes what `$f` or `$f/name` is in each round of a loop over `f`. */
export declare function withRounds(word: Word, loop?: {
    name: string;
    words: Word[];
}): Word;
export declare function redirectsOf(written: readonly Redirection[], variables: ShellVariables): {
    redirects: Redirect[];
    input?: Word;
};
export {};
