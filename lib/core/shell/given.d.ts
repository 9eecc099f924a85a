import { type Command, type Operand } from './command.ts';
import { type GivenOption } from './option-text.ts';
/** Under `with` and `without`, a `*` stands for any further operand. */
export declare const ANY_OPERAND = "*";
/**
 * Whether a word fits a pattern, in which `*` matches anything and `\*` a star. The parts are found from left to
 * right, so nothing backtracks.
 */
export declare function fits(pattern: string, word: string): boolean;
export declare function hasOption({ options, program }: Command, wanted: string): boolean;
export declare function hasOptions(command: Command, wanted: string): boolean;
export declare function isSet({ environment }: Command, wanted: string): boolean;
export declare function hasAfterDashes(command: Command, words: readonly string[]): boolean;
/**
 * The operands that are left beside an entry's words, if the command has those. A word after an option, as in
 * `python -m pip install`, is that option's value if the program says so, and otherwise may be.
 */
export declare function operandsBeside(words: readonly string[], command: Command): Operand[] | undefined;
/** Whether a command has an item of `with` or `without`. Gives nothing if that cannot be known. */
export declare function hasGiven(command: Command, operands: readonly Operand[], wanted: GivenOption): boolean | undefined;
