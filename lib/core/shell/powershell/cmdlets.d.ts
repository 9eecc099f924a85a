/**
 * What we know of PowerShell's own commands. A key holds a command's name and then its aliases, those of Windows
 * included. A command that has no row is taken to be able to change any file.
 */
import { type Command, type Program } from '../command.ts';
import { type Item } from './items.ts';
export interface Cmdlet extends Program {
    /**
     * Each parameter's name and aliases, with `|` between them. `=` marks one that takes a value, and a number after
     * that is its position. `~` marks one that a provider adds, which an abbreviation means only if nothing else fits.
     */
    parameters?: string;
    /** The parameter that takes what is piped in, and whether that parameter takes texts as well as files. */
    piped?: {
        into: string;
        takesTexts: boolean;
    };
    /** The objects that the cmdlet gives to the next command, if the line spells them out. */
    gives?(command: Command): Item[] | undefined;
}
export declare const CMDLETS: Record<string, Cmdlet>;
/** What we know of .NET's methods. A key holds each type, without `System.`, and its method. */
export declare const METHODS: Record<string, Cmdlet>;
