/** Reading the entries under a key. `condition` is shared by two kinds: regular expressions and globs. */
import { type Message } from '../../messages/index.ts';
import type { Header } from '../header/header.ts';
import type { Value } from '../header/value.ts';
import type { Report } from '../problem.ts';
export declare const entriesOf: (values: Value[]) => Value[];
export declare function isWithinLimit({ raw, line }: Value, report: Report): boolean;
/** The valid globs under a key. Each broken one is reported. */
export declare const readGlobs: (header: Header, key: string, values?: Value[]) => string[];
export declare const isFileGlob: (text: string) => boolean;
/** The patterns that `isMine` picks, less those in which `problemOf` finds a fault. */
export declare function readPatterns(values: Value[], report: Report, isMine: (text: string) => boolean, problemOf: (text: string, line: number) => Message | undefined): {
    value: string;
    text: string;
    line: number;
}[];
