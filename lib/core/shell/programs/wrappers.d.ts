/** Programs that run another command. */
import { type Command, type Inner, type Program, type Word } from '../command.ts';
export declare const joinWords: (words: Word[]) => string;
/** Its operands are the command, after `skipped` that are its own. */
export declare const wrapper: (valued?: string, skipped?: number, more?: Program) => Program;
/** It may fetch a package first, whose name may carry a version. */
export declare const runner: (valued?: string, folderOptions?: string) => Program;
/** Its command follows `--`. */
export declare const afterOwnWords: ({ args }: Command) => Inner[];
/** Where the command is the value of an option, it is a script. */
export declare const orScript: (options: string, program: Program) => Program;
export declare const WRAPPERS: Record<string, Program>;
