/** Finds the cmdlet that a name stands for, and gives each argument to its parameter as PowerShell would. */
import { type CommandArguments, type Word } from '../command.ts';
import { type Cmdlet } from './cmdlets.ts';
import type { Argument, Item } from './items.ts';
export interface CmdletCall extends CommandArguments {
    name: string;
    program: Cmdlet;
}
/** Nothing if the name is that of a program. `piped` is what the command is known to get from its pipeline. */
export declare function readCmdlet(spelled: string, args: readonly Argument[], piped?: Item[]): CmdletCall | undefined;
/** A call of a method is a command whose operands are the call's arguments. */
export declare const readMethod: (name: string, args: Word[]) => CmdletCall;
/** No alias counts in another shell, but a terminal whose shell we do not know may be PowerShell. */
export declare const readByFullName: (spelled: string, args: readonly Word[]) => CmdletCall | undefined;
