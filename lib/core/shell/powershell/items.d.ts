/** The values that PowerShell passes around, as far as the line settles them. */
import { type CommandArguments, type Word } from '../command.ts';
/** One object: a text, or a file that a command such as `Get-Item` has found. */
export interface Item extends Word {
    isFile?: boolean;
    /** For a found file: `file` if it cannot be a folder, and `tree` if all that lies below it was found too. */
    reach?: 'file' | 'tree';
    /** The item stands for every process of this name, or for the ids of those processes. */
    isProcess?: boolean;
    /** Nothing is known of the item, not even that it is one text. Its `value` is the expression as written. */
    isUnknown?: boolean;
    /** A here-string is taken as written even if it has an expansion, like a here-document. */
    isHereString?: boolean;
}
/** One argument as it is written, which may be a list. */
export interface Argument extends Word {
    /**
     * The argument's values. Absent for a bare word, which may name a parameter. For `-Name:value`, only the value is
     * here.
     */
    items?: Item[];
    isBare?: boolean;
}
export declare const withSlashes: <T extends Word>(word: T) => T;
/** Joins a folder and a name. If `command` is given, wildcards in the name are taken as a glob. */
export declare function itemBelow(folder: Item, name: Word, command?: CommandArguments): Item;
/** The files that a cmdlet is given. */
export declare function pathsOf(command: CommandArguments, isNarrowed?: boolean): Item[];
/** The text that the items make when they are written to a file, if all of them are known. */
export declare function textOfItems(items: Item[], endsLines: boolean): string | undefined;
