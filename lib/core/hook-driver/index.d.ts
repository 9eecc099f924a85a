import type { Controls } from '../../shared-words.ts';
import type { HookAnswer, HookedAgent, HookEvent } from '../agents/hooked.ts';
import type { Logged } from '../history/recorded.ts';
import type { FrozenRules } from '../session/rules.ts';
import type { World } from '../session/world.ts';
export interface HookSetting {
    agent: HookedAgent;
    rules: FrozenRules;
    /** Without a store, only the rules that need no memory are enforced. */
    world: World;
    controls: Controls;
    /** The files that can hold our hooks or turn them off, for any agent. */
    settingsFiles: string[];
}
export interface Delivery {
    event: HookEvent;
    /** Which of the agent's start hooks this is, from 1. */
    hook: number;
    /** Of the payload and of `hook`. */
    digest: string;
    /** When the hook's process began, in milliseconds since 1970. */
    time: number;
}
/** Throws if the state cannot be stored, since the answer counts on being remembered. */
export declare function answerEvent(setting: HookSetting, delivery: Delivery): Promise<{
    answer: HookAnswer;
    log: Logged[];
}>;
/** Releases what a session owes, and gives the names of the rules. The model is told with the next hook. */
export declare function forgiveIn(setting: HookSetting, name?: string): Promise<string[]>;
