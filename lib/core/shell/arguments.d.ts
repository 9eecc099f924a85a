import { type CommandArguments, type Word } from './command.ts';
export declare const isOption: (word: string) => boolean;
/** Sorts a command's words into options and operands, by what is known of its program. */
export declare function readArguments(spelled: string, args: readonly Word[]): CommandArguments;
