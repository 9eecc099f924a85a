/** Finds the cmdlet that a name stands for, and gives each argument to its parameter as PowerShell would. */
import { type CommandArguments, type Word } from '../command.ts';
import { type Cmdlet } from './cmdlets.ts';
import type { Argument, Item } from './items.ts';
export interface CmdletCall extends CommandArguments {
    name: string;
    program: Cmdlet;
}
/**
 * Reads a call of a cmdlet. Gives nothing if the name is a program's. `piped` is what the command is known to get
 * from its pipeline.
 */
export declare function readCmdlet(spelled: string, args: readonly Argument[], piped?: Item[]): CmdletCall | undefined;
/** A call of a method is a command whose operands are the call's arguments. */
export declare const readMethod: (name: string, args: Word[]) => CmdletCall;
/**
 * Reads a cmdlet in a line for bash, since a terminal whose shell we do not know may be PowerShell. Only a full name
 * such as `Remove-Item` counts there, and no alias.
 */
export declare const readByFullName: (spelled: string, args: readonly Word[]) => CmdletCall | undefined;
