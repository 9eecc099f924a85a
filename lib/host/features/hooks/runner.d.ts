import type { Agent } from '@deepseek-ai/dsh-agent';
import type { Hook, HookContext } from '../../../api.ts';
import { type HookConfig, type HookEvent } from '../../../core/config.ts';
import type { Shared } from '../../shared.ts';
/** One configured hook. Whatever its code does, a call never rejects and never takes longer than the deadline. */
export declare class HookRunner {
    readonly config: HookConfig;
    private readonly shared;
    /** Absent if it failed to load, or has hung: waiting for it again would stall every step. */
    private hook?;
    private loaded?;
    constructor(config: HookConfig, shared: Shared);
    load(): Promise<void>;
    dispose(): Promise<void>;
    /** Whether the call ended well. */
    call(event: HookEvent, agent: Agent, invoke: (hook: Hook, ctx: HookContext) => unknown, signal?: AbortSignal): Promise<boolean>;
    private guarded;
    private context;
}
