/** Makes an agent's `Session`, over the host's files, git and models. */
import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { Snapshot } from '../../core/discovery/load.ts';
import type { Shared } from '../shared.ts';
import type { Guard } from './sessions.ts';
/** `origin` is the guard of the agent that this one was forked from. */
export declare function newGuard(ctx: Context, shared: Shared, agent: Agent, snapshot: Snapshot, origin?: Guard): Guard;
export declare function subagentGuard(ctx: Context, shared: Shared, agent: Agent, { frozen, session: parent }: Guard): Guard;
