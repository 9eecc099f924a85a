import type { Subject } from '../../core/scan/changes.ts';
import type { Reader } from './reader.ts';
export declare const isPlainFile: (path: string) => boolean;
export declare function refuseMissing(targets: string[]): void;
export declare function wholeFiles(targets: string[], gitignore: boolean, reader: Reader): Promise<Iterable<Subject>>;
