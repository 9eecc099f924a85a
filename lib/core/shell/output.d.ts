import { type Command } from './command.ts';
/** Whether a command's output overwrites a file that the command reads. The shell would empty that file first. */
export declare function writesOntoInput(command: Command): boolean;
/** The commands that get a command's output: later in its pipeline, or by a substitution that acts as a pipe. */
export declare function receiversOf(command: Command): Command[];
