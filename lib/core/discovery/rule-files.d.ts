import type { Config } from '../config.ts';
import type { Platform } from '../platform.ts';
import type { Snapshot } from './load.ts';
/** Tells whether a path from the project root is a rule file, loaded or not, or the project's settings for rules. */
export declare function ruleFileTest({ place, realRoot, rules, settings }: Snapshot, config: Config, platform: Platform): (path: string) => boolean;
