import { type Command } from './command.ts';
export type ShellSyntax = 'bash' | 'powershell';
/** `caller` is the command that runs the line as its script. It throws past `MAX_WRAPPERS`. */
export declare function parseLine(line: string, syntax: ShellSyntax, caller?: Command): Command[];
/** Several parts ask about each call, so the latest answer is kept. */
export declare function commandsIn(line: string, syntax?: ShellSyntax): Command[];
