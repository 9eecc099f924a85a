import type { Reader, Subject } from './reader.ts';
/** Folder by folder, as people read a tree. */
export declare const inTreeOrder: (a: string, b: string) => number;
/** Git also lists links, submodules and files that have been deleted. */
export declare function isPlainFile(path: string): boolean;
export declare function refuseMissing(targets: string[]): void;
export declare function wholeFiles(targets: string[], gitignore: boolean, reader: Reader): AsyncIterable<Subject>;
