/** A command line together with the project's scripts that it runs, such as a recipe of a Makefile. */
import type { Command } from './command.ts';
/** By a command's `order`: the script that the command runs, as a command line. It is plain data, to be stored. */
export interface LineScripts {
    [order: number]: {
        text: string;
        goals?: string[];
        scripts?: LineScripts;
    };
}
export interface Line {
    commands: Command[];
    scripts: Map<Command, Line>;
    /**
     * For a script: the other commands that it stands in for, such as `make lint` if `lint` is one of its
     * prerequisites.
     */
    goals?: string[];
}
export declare function lineOf(commands: Command[], scripts?: LineScripts): Line;
/** One command of the line, and then the commands of its script at every depth. */
export declare function withScript(line: Line, command: Command, picks?: (_inner: Command) => boolean): Command[];
/** The commands that count as passed if `command` passes. `command` may be in the line or in a script at any depth. */
export declare const goalsOf: (line: Line, command: Command) => Command[];
export declare const allCommandsOf: (line: Line) => Command[];
