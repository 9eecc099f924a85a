import type { Config } from '../config.ts';
import type { Platform } from '../platform.ts';
import { type Problem } from '../problem.ts';
import { type Rule } from '../rules/rule.ts';
import { type Place } from './places.ts';
import type { FileSystemPort } from './port.ts';
/** The rule files of one place, as they were at one moment. */
export interface Snapshot {
    place: Place;
    realRoot: string;
    rules: Rule[];
    /** A disabled stand-in for each file or folder that was skipped, so that listings can show it. */
    unread: Rule[];
    /** Paths of the files over `maxFileBytes`. */
    oversized: string[];
    problems: Problem[];
    /** No file could be looked at, so an empty snapshot does not mean that there are none. */
    failed?: boolean;
}
/** Reads the global rules, then the project's. It rejects only when `signal` aborts. */
export declare function loadSnapshot(port: FileSystemPort, place: Place, config: Config, platform: Platform, { signal, withoutGlobal }?: {
    signal?: AbortSignal;
    withoutGlobal?: boolean;
}): Promise<Snapshot>;
