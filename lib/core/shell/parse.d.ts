import { type Command } from './command.ts';
export type ShellSyntax = 'bash' | 'powershell';
/**
 * Lists a line's commands. `caller` is the command that runs the line as its script. Throws if wrappers are nested
 * deeper than `MAX_WRAPPERS`.
 */
export declare function parseLine(line: string, syntax: ShellSyntax, caller?: Command): Command[];
/** `parseLine` with the latest result cached, since several modules ask about the same call. */
export declare function commandsIn(line: string, syntax?: ShellSyntax): Command[];
