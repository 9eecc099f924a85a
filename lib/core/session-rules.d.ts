import type { Config } from './config.ts';
import type { Snapshot } from './discovery/load.ts';
import type { Problem } from './problem.ts';
import { type Block } from './render/block.ts';
/** What one agent gets from a snapshot. */
export interface SessionRules {
    snapshot: Snapshot;
    block: Block;
    /** The snapshot's problems, and those of fitting it into the budget. */
    problems: Problem[];
}
export declare function sessionRules(snapshot: Snapshot, config: Config): SessionRules;
