import type { Config } from '../config.ts';
import type { Snapshot } from '../discovery/load.ts';
import type { Platform } from '../platform.ts';
import { type Problem } from '../problem.ts';
import { type DisabledBy, type Rule } from '../rules/rule.ts';
import { type Settings } from './schema.ts';
import type { RuleSetting } from './validator.ts';
export declare const isNamedByProfile: ({ rules }: Config, name: string) => boolean;
/** The profile's word comes first. A project has a say only over its own rules and the built-in ones. */
export declare function settingOf({ name, origin }: Rule, config: Config, settings: Settings): {
    value: RuleSetting;
    by: DisabledBy;
} | undefined;
export interface Surroundings {
    snapshot: Snapshot;
    config: Config;
    home: string;
    /** What `agents` keys are matched against: `main` or `sub`, and the preset. Absent: any agent. */
    agentNames?: string[];
    inHooks?: Platform['inHooks'];
}
export declare function configured(rule: Rule, { snapshot, config, home, agentNames, inHooks }: Surroundings): Rule;
/** What is wrong with the names in the project's settings. `rules` are all that exist, before any setting. */
export declare function settingProblems(rules: Rule[], { snapshot, config }: Surroundings): Problem[];
