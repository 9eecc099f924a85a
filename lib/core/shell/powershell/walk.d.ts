import { type Command } from '../command.ts';
import { type ShellContext, type Walker } from '../context.ts';
/** Gives the commands that must succeed for the script to succeed. */
export declare function walkPowerShell(walk: Walker, source: string, context: ShellContext): Command[];
