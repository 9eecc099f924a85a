import type { Agent } from '@deepseek-ai/dsh-agent';
import type { Hook } from '../../../api.ts';
import { HOOK_METHODS, type HookConfig, type PluginHookEvent } from '../../../core/config.ts';
import { type Shared } from '../../shared.ts';
type InputOf<E extends PluginHookEvent> = Parameters<Required<Hook>[(typeof HOOK_METHODS)[E]]>[1];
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
    /** Whether the call ended well. `deny` joins the hook's context, and `check` throws if the hook has spoilt its input. */
    call<E extends PluginHookEvent>(event: E, agent: Agent, makeInput: () => InputOf<E>, { signal, check, ...more }?: {
        signal?: AbortSignal;
        check?(): void;
        deny?(reason: string): void;
    }): Promise<boolean>;
    private guarded;
    private context;
}
export {};
