/** A larger file is not read, and a change to it is judged by the call's own words. */
export declare const MAX_FILE_BYTES: number;
interface FileInfo {
    /** The type of the file or, for a link, of what the link leads to. */
    type: 'file' | 'directory' | 'other';
    isLink: boolean;
    size: number;
    /** A stamp that differs after any write to the file. */
    version: string;
    /** The time of the last write, in milliseconds. Not every file system gives one. */
    modifiedAt?: number;
}
/** A file or folder, with every link followed. A dangling link is `other`. */
export interface Entry {
    type: FileInfo['type'];
    /** The absolute path, with every link followed. */
    realPath: string;
    size?: number;
    /** Reads the file. If the file has more than `maxBytes`, this may reject without reading the rest. */
    read(maxBytes: number): Promise<Uint8Array>;
}
export type NamedEntry = Entry & {
    name: string;
    isFolder: boolean;
};
export declare const deadEnd: (realPath: string) => Entry;
/** All that the core asks of a file system. Paths are absolute or as a call spells them, and any method may reject. */
export interface Files {
    /** Where the path really leads, from the project root. The file need not exist. */
    realPath(spelled: string): Promise<string | undefined>;
    /** Describes a file, or gives nothing if there is none. A dangling link counts as a file. */
    inspect(spelled: string): Promise<FileInfo | undefined>;
    /** Reads a file, or gives nothing if there is none. */
    readBytes(spelled: string): Promise<Uint8Array | undefined>;
    /** What the path leads to, or nothing if it leads nowhere. */
    follow?(spelled: string): Promise<Entry | undefined>;
    list?(spelled: string): Promise<NamedEntry[]>;
    /**
     * Says that a command is about to make this file. A `Files` that only guesses what exists then takes the file to be
     * new.
     */
    takeAsNew?(spelled: string): void;
}
/** The part of `Files` that finding rules needs. */
export type FileTree = Required<Pick<Files, 'inspect' | 'follow' | 'list'>>;
export interface FileState {
    exists: boolean;
    /** Absent if the file is not there, or cannot be read as text. */
    text?: string;
    /** The cached result of `fingerprintOf`. For a file with a text, the digest is worked out only when it is needed. */
    digest?: string;
    isTooLarge?: boolean;
    /** The id under which git has this text, if that is known. */
    blob?: string;
}
export declare const NO_FILE: FileState;
export declare function stateOfBytes(bytes: Uint8Array): FileState;
export declare function readState(files: Files, spelled: string, known?: FileInfo): Promise<FileState>;
export declare const isTextLost: ({ exists, text, isTooLarge }: FileState) => boolean;
/** A file's text with LF line ends, since git and editors change line ends without anyone meaning to. */
export declare const unixText: ({ text }: FileState) => string | undefined;
/** A digest that is equal for equal states, and small enough to keep for each version of a file. */
export declare const fingerprintOf: (state: FileState) => string;
export declare const isSameState: (a: FileState, b: FileState) => boolean;
export {};
