import type { Reader, Subject } from './reader.ts';
export declare const isPlainFile: (path: string) => boolean;
export declare function refuseMissing(targets: string[]): void;
export declare function wholeFiles(targets: string[], gitignore: boolean, reader: Reader): AsyncIterable<Subject>;
