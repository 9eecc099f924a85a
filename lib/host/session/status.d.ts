/** How a session's rules stand. `/rules` and the web app's panel both show this. */
import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { Status } from '../../contract.ts';
import type { Snapshot } from '../../core/discovery/load.ts';
import type { Problem } from '../../core/problem.ts';
import { type RuleFileChanges } from '../../core/report/changes.ts';
import { type Standing } from '../../core/report/status.ts';
import type { SessionRules } from '../../core/session-rules.ts';
import type { Shared } from '../shared.ts';
import type { AgentState, Guard } from './sessions.ts';
/** A resumed session or a branch has begun, though it reads its rules again at its next step. */
export declare function standingOf(ctx: Context, state: AgentState, rules: SessionRules): Promise<Standing>;
/** Files that could not be looked at have not been deleted. */
export declare function comparedWith({ frozen, names }: Guard, onDisk: Snapshot): Promise<{
    changes?: RuleFileChanges;
    unreadable?: Problem[];
}>;
export declare function liveStatus(ctx: Context, shared: Shared, agent: Agent, signal: AbortSignal): Promise<Status>;
/** For a session that is only being looked at, as after a restart. */
export declare function storedStatus(ctx: Context, shared: Shared, id: string, signal: AbortSignal): Promise<Status>;
