import type { Config } from '../config.ts';
import type { FileTree } from '../events/files.ts';
import type { Platform } from '../platform.ts';
import { type Problem } from '../problem.ts';
import { type Package, type Rule } from '../rules/rule.ts';
import type { Settings } from '../settings/schema.ts';
import { type Place } from './places.ts';
/** The rule files of one place, as they were at one moment. */
export interface Snapshot {
    place: Place;
    realRoot: string;
    settings: Settings;
    /** No package is left to be read later. */
    hasAllPackages?: boolean;
    rules: Rule[];
    /** A disabled stand-in for each file or folder that was skipped, so that listings can show it. */
    unread: Rule[];
    /** Paths of the files over `maxFileBytes`. */
    oversized: string[];
    problems: Problem[];
    /** No file could be looked at, so an empty snapshot does not mean that there are none. */
    failed?: boolean;
}
type Loaded = Pick<Snapshot, 'rules' | 'unread' | 'oversized' | 'problems'>;
export interface Reading {
    port: FileTree;
    config: Config;
    platform: Platform;
    signal?: AbortSignal;
}
/** Reads the global rules, then the project's, then its packages'. It rejects only when `signal` aborts. */
export declare function loadSnapshot(port: FileTree, place: Place, config: Config, platform: Platform, options?: {
    signal?: AbortSignal;
    withoutGlobal?: boolean;
    allPackages?: Promise<string[]>;
}): Promise<Snapshot>;
/** Each has a walk of its own, so that several packages can link to one folder of rules. */
export declare const loadPackage: (reading: Reading, { place, realRoot }: Pick<Snapshot, 'place' | 'realRoot'>, inPackage: Package) => Promise<Loaded>;
export {};
