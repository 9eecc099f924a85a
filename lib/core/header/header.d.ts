/** Reads the YAML between a rule file's `---` lines as its author meant it, one key at a time. */
import { type Message } from '../../messages/index.ts';
import type { Problem, Report } from '../problem.ts';
import type { Section } from './split.ts';
import { type RawField } from './fields.ts';
import { type Value } from './value.ts';
export interface LocatedText {
    text: string;
    line: number;
}
export interface Key {
    key: string;
    spellings?: string[];
    /** Its value may be a mapping on the lines below it. */
    nests?: boolean;
    /** It is another tool's, so no typo is taken to mean it. */
    isForeign?: boolean;
}
/** The keys that mean something, however they are spelled. */
export declare class Keys {
    readonly names: string[];
    private readonly bySpelling;
    constructor(keys: Key[]);
    find(written: string): Key | undefined;
    /** Whether an indented key of ours cannot be meant as part of the field above it. */
    readonly isMisplaced: (written: string, under: RawField) => boolean;
}
/** A rule file's header, with a reader for each type of value. A wrong value is reported and reads as absent. */
export declare class Header {
    readonly report: Report;
    /** The keys that mean nothing here, and are like none that does. */
    readonly unknown: LocatedText[];
    /** By key, then by spelling. */
    private readonly values;
    constructor(section: Section | undefined, keys: Keys, report: Report);
    /** A key of ours that lacks its colon would otherwise vanish into the entry above it. */
    private checkUnread;
    /** Whether the key is there, even with no value. */
    lineOf(key: string): number | undefined;
    /** What the key holds under each of its spellings, less the empty ones. */
    all(key: string): Value[];
    /** Whether the key is there with nothing in it, not even in a list. `{}` is something, as it may be a pattern. */
    isBlank(key: string): boolean;
    text(key: string): string | undefined;
    /** A YAML list or one string, split at commas. */
    words(key: string, values?: Value[]): LocatedText[];
    flag(key: string, severity?: Problem['severity']): boolean | undefined;
    choice<T extends string>(key: string, choices: readonly T[]): T | undefined;
    count(key: string): number | undefined;
    /** One word, as `convert` takes it. `takes` says what would have been right. */
    read<T>(key: string, takes: Message, convert: (word: string) => T | undefined, severity?: Problem['severity']): T | undefined;
}
