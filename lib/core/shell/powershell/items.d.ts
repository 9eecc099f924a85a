/** The values that PowerShell passes around, as far as the line settles them. */
import { type CommandArguments, type Word } from '../command.ts';
/** One object: a text, or a file that a command such as `Get-Item` has found. */
export interface Item extends Word {
    isFile?: boolean;
    /** For a found file: it cannot be a folder, or all that lies below it was found too. */
    reach?: 'file' | 'tree';
    /** It stands for every process of this name, or for the ids of those processes. */
    isProcess?: boolean;
    /** Nothing is known of it, not even that it is one text. Its value is what the line says. */
    isUnknown?: boolean;
    /** A here-string is taken as written even if it has an expansion, like a here-document. */
    isHereString?: boolean;
}
/** One argument as it is written, which may be a list. */
export interface Argument extends Word {
    /** Absent for a bare word, which may name a parameter. For `-Name:value`, they are the value. */
    items?: Item[];
    isBare?: boolean;
}
export declare const withSlashes: <T extends Word>(word: T) => T;
/** With `command`, the name may hold wildcards. */
export declare function itemBelow(folder: Item, name: Word, command?: CommandArguments): Item;
/** The files that a cmdlet is given. */
export declare function pathsOf(command: CommandArguments, isNarrowed?: boolean): Item[];
/** What the items come to in a file. */
export declare function textOfItems(items: Item[], endsLines: boolean): string | undefined;
