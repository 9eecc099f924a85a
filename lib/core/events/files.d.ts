/** A larger file is not read, and a change to it is judged by the call's own words. */
export declare const MAX_FILE_BYTES: number;
export interface FileInfo {
    /** Of what a link leads to. */
    type: 'file' | 'directory' | 'other';
    isLink: boolean;
    size: number;
    /** It differs after any write. */
    version: string;
}
/** What judging a call asks of a file system. Paths are as the call spells them, and any method may reject. */
export interface Files {
    /** Where the path really leads, from the project root. The file need not exist. */
    realPath(spelled: string): Promise<string | undefined>;
    inspect(spelled: string): Promise<FileInfo | undefined>;
    readBytes(spelled: string): Promise<Uint8Array>;
    list?(spelled: string): Promise<{
        name: string;
        isFolder: boolean;
    }[]>;
    /** A command is about to make this file. Files that only guess what exists then take it to be new. */
    takeAsNew?(spelled: string): void;
}
export interface FileState {
    exists: boolean;
    /** Absent if the file is not there, or cannot be read as text. */
    text?: string;
    /** What `fingerprintOf` gives. Where there is a text, it is worked out only when it is needed. */
    digest?: string;
    isTooLarge?: boolean;
}
export declare const NO_FILE: FileState;
export declare function stateOfBytes(bytes: Uint8Array): FileState;
export declare function readState(files: Files, spelled: string, known?: FileInfo): Promise<FileState>;
/** Git and editors change line ends without anyone meaning to. */
export declare const unixText: ({ text }: FileState) => string | undefined;
/** Equal for states that are the same, and small enough to keep for each version of a file. */
export declare const fingerprintOf: (state: FileState) => string;
export declare const isSameState: (a: FileState, b: FileState) => boolean;
