/** What a program's row, in the tables of `programs/`, says of each of its options. */
import type { Program } from './command.ts';
interface KnownOption {
    /** Every way to write the option. */
    spellings: string[];
    takes: 'valued' | 'attached' | 'flags';
}
export declare const knownOption: (program: Program, name: string) => KnownOption | undefined;
/** The name that the program's row has for an option as someone has typed it. */
export declare function nameOfOption(program: Program, typed: string): string;
/** Every spelling of an option, which may have `=value` after it. */
export declare function spellingsOfOption(program: Program, option: string): string[];
export {};
