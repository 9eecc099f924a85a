/** What main.ts runs for a hook. The build puts this and all that it needs into one script. */
import type { AgentName } from '../../core/agents/hooked.ts';
/** Gives the kind of run that this was. Runs of one kind call much the same functions. */
export declare function run(name: AgentName, part: number): Promise<string>;
