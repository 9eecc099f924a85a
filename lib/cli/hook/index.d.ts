import type { HookedAgent } from '../../core/agents/hooked.ts';
import type { ProjectOptions } from '../project.ts';
export interface HookOptions extends ProjectOptions {
    /** Which of the agent's start hooks this is, from 1. */
    part?: number;
    /** Where sessions are stored. Default: the user's data folder. */
    stores?: string;
}
/** The reply to the text of one event. */
export declare function replyTo(agent: HookedAgent, text: string, { part, ...options }?: HookOptions, time?: number): Promise<object>;
/** Answers the event on stdin, and gives its text. */
export declare function answerHook(agent: HookedAgent, options: HookOptions): Promise<string | undefined>;
export declare function hook(agent: HookedAgent, options: HookOptions): Promise<void>;
