import { type Command } from './command.ts';
/** The shell empties such a file before the command can read it. */
export declare function writesOntoInput(command: Command): boolean;
/** The commands that get a command's output: later in its pipeline, or by a substitution that acts as a pipe. */
export declare function receiversOf(command: Command): Command[];
