import type { Config } from './config.ts';
import type { Snapshot } from './discovery/load.ts';
import { Rulebook } from './judge/rulebook.ts';
import type { Platform } from './platform.ts';
import { type Problem } from './problem.ts';
import { type RulesBlock } from './render/block.ts';
import { type Rule } from './rules/rule.ts';
import { type Surroundings } from './settings/apply.ts';
/** What one agent gets from a snapshot. */
export interface SessionRules {
    snapshot: Snapshot;
    /** The snapshot's rules and the built-in ones. Those that do not apply are here as `disabled`. */
    rules: Rule[];
    block: RulesBlock;
    book: Rulebook;
    /** The snapshot's problems, and those of fitting it into the budget. */
    problems: Problem[];
    surroundings: Surroundings;
}
/** `agentNames` are what `agents` keys are matched against: `main` or `sub`, and the preset. Absent: any agent. */
export declare function sessionRules(snapshot: Snapshot, config: Config, platform: Platform, agentNames?: string[]): SessionRules;
/** The same rules, and those of packages that the agent has come to since. */
export declare function withPackages(earlier: SessionRules, loaded: Pick<Snapshot, 'rules' | 'problems'>, platform: Platform): SessionRules;
/** The rules that are meant to be on, but that have an error or could not be read. */
export declare function brokenRules({ rules, problems, snapshot }: SessionRules): Set<Rule>;
