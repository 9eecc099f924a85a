/** A file or folder, with every link followed. A dangling link is `other`. */
export interface Entry {
    type: 'file' | 'directory' | 'other';
    realPath: string;
    size?: number;
}
export interface NamedEntry extends Entry {
    name: string;
}
/** All that discovery asks of a file system. */
export interface FileSystemPort {
    /** What `path` leads to, or nothing if it leads nowhere. */
    inspect(path: string): Promise<Entry | undefined>;
    /** Whether `path` is there at all, even as a dangling link. */
    exists(path: string): Promise<boolean>;
    list(folder: Entry): Promise<NamedEntry[]>;
    /** Rejects, without reading the rest, if the file has more than `maxBytes`. */
    read(file: Entry, maxBytes: number): Promise<Uint8Array>;
}
