import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import { type Snapshot } from '../../core/discovery/load.ts';
import { type SessionRules } from '../../core/session-rules.ts';
import type { Shared } from '../shared.ts';
import type { AgentState } from './sessions.ts';
/** What a rule's `agents` key is matched against. */
export declare function namesOf(ctx: Context, agent: Agent): string[];
export declare function rulesFor(ctx: Context, { config, platform }: Shared, agent: Agent, snapshot: Snapshot): SessionRules;
/** The rules on disk now, and then those of other plugins. It rejects only when `signal` aborts. */
export declare function readSnapshot(ctx: Context, shared: Shared, cwd: string, signal?: AbortSignal): Promise<Snapshot>;
/** The state of the agent that a subagent works for. */
export declare function parentOf(ctx: Context, { sessions }: Shared, { session: { header } }: Agent): AgentState | undefined;
/** The rules that an agent which has not begun is likely to get. A subagent takes over its parent's. */
export declare function likelyRules(ctx: Context, shared: Shared, agent: Agent): Promise<SessionRules>;
