/** What main.ts runs for a hook. The build puts all that this file imports into one script. */
import type { AgentName } from '../../core/agents/hooked.ts';
/**
 * Gives the kind of run that this was, since runs of one kind call much the same functions. A session's start has no
 * kind: its code is needed once, and every later hook would have to load that code.
 */
export declare function run(name: AgentName, part: number): Promise<string | undefined>;
