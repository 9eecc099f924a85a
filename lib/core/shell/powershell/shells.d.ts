/** The shells and other programs of Windows, and the commands that cmd has built in. */
import type { Program, Word } from '../command.ts';
import { type CmdletCall } from './binding.ts';
export declare const WINDOWS_PROGRAMS: Record<string, Program>;
/** Reads one of cmd's built-in commands. Gives nothing for any other command. */
export declare function readBuiltIn([first, ...words]: Word[]): CmdletCall | undefined;
