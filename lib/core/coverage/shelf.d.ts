import type { FileTree } from '../events/files.ts';
import type { SessionRules } from '../session-rules.ts';
import { Document } from './document.ts';
/** A project's files of instructions. A file, a link to it and a copy beside it are one document. */
export declare class Shelf {
    private readonly files;
    private readonly realRoot;
    private readonly book;
    private readonly documents;
    constructor(files: FileTree, { snapshot, book }: SessionRules);
    /** Nothing if there is no such file. Throws the reason if the file cannot be used. */
    open(path: string, mayBeLink?: boolean): Promise<Document | undefined>;
    private read;
}
