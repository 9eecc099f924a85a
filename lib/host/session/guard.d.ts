/** Makes an agent's `Session`, over the host's files, git and models. */
import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { Snapshot } from '../../core/discovery/load.ts';
import type { Notice } from '../../core/render/notices.ts';
import type { Shared } from '../shared.ts';
import type { Guard } from './sessions.ts';
import { type SessionHeader } from './stored.ts';
/** A guard, and what its agent is to be told if it keeps that guard. */
interface Started {
    guard: Guard;
    notices: Notice[];
}
/** Takes up the state that the agent's session has stored, or else that of the session that it was forked from. */
export declare function startGuard(ctx: Context, shared: Shared, agent: Agent, snapshot: Snapshot): Promise<Started>;
/** A session that no agent has open, as it would be taken up. Nothing is stored, and no model is asked. */
export declare function lookAtStored(ctx: Context, shared: Shared, { id, agentPreset, parentSession }: SessionHeader, snapshot: Snapshot): Promise<Guard>;
/** Makes a started guard the agent's own, which freezes its rules. */
export declare function keepGuard(shared: Shared, agent: Agent, { guard, notices }: Started): Guard;
export declare function subagentGuard(ctx: Context, shared: Shared, agent: Agent, { frozen, session: parent }: Guard): Guard;
export {};
