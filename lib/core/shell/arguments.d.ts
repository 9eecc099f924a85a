import { type Command, type CommandArguments, type Option, type Program, type Word } from './command.ts';
export declare const SCRIPT_FILE: RegExp;
export declare const isScriptFile: (spelled: string) => boolean;
export declare const isOption: (word: string) => boolean;
/** The options in one word, which may be a bundle such as `-rf`. The last option's value may be in the next word. */
export declare function optionsIn(word: Word, program: Program): Option[];
/** Sorts a command's words into options and operands, by what is known of its program. */
export declare function readArguments(spelled: string, args: readonly Word[], unknown?: Program): CommandArguments;
/** The command with only the words after its `--`, as the program that gets those words would read them. */
export declare function afterDashes(command: Command): Command | undefined;
/** To these programs, a word after `--` is a file, a name or a pattern, even if it looks like an option. */
export declare const takesNoOptionsAfterDashes: ({ name, program }: Command) => boolean;
