import type { Report } from '../problem.ts';
import type { Section } from './split.ts';
import { type Key } from './keys.ts';
import type { Value } from './value.ts';
export interface Word {
    text: string;
    line: number;
}
/** A rule file's header, with a reader for each type of value. A wrong value is reported and reads as absent. */
export declare class Header {
    readonly report: Report;
    /** By key, then by spelling. */
    private readonly values;
    constructor(section: Section | undefined, report: Report);
    /** A key of ours that lacks its colon would otherwise vanish into the entry above it. */
    private checkUnread;
    /** Whether the key is there, even with no value. */
    lineOf(key: Key): number | undefined;
    /** What the key holds under each of its spellings, less the empty ones. */
    all(key: Key): Value[];
    text(key: Key): string | undefined;
    /** A YAML list or one string, split at commas. */
    words(key: Key): Word[];
    flag(key: Key): boolean | undefined;
    choice<T extends string>(key: Key, choices: readonly T[]): T | undefined;
    count(key: Key): number | undefined;
    private read;
}
