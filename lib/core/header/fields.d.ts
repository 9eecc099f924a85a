import type { Report } from '../problem.ts';
import type { Value } from './value.ts';
/** A key or a list item, with the lines that belong to it and have not been read yet. */
export interface RawField {
    key: string;
    line: number;
    lines: string[];
}
/**
 * Parts lines at each key of the outermost level, so that each can be read, and fail, alone.
 * `isMisplaced` may claim a key that is indented by mistake.
 */
export declare function splitEntries(lines: string[], firstLine: number, isMisplaced?: (key: string, under: RawField) => boolean): RawField[];
/** Reads an entry as YAML or, where that fails, piece by piece as its author must have meant it. */
export declare function readEntry({ line, lines }: RawField, report: Report, depth?: number): Value;
