/** The starts of a session and of its turns, and the model's tries to stop. */
import type { HookAnswer, HookMoment, ReplyStart, Stop } from '../agents/hooked.ts';
import type { Scene } from './scene.ts';
/** Tells the user, once, which rules have problems and which this agent cannot be held to. */
export declare function tellOfRules({ agent, session, kept, messenger }: Scene): void;
export declare function resume(scene: Scene): Promise<void>;
export declare function onPrompt(scene: Scene, { text, turn }: HookMoment & {
    moment: 'prompt';
}): Promise<void>;
/** The news of a job's end starts a turn, unless it comes in the middle of one. */
export declare function wake(scene: Scene, { job, outcome, output, turn }: HookMoment & {
    moment: 'job-end';
}): Promise<void>;
export declare function onReplyStart(scene: Scene, { opening, endsSubagents }: ReplyStart): Promise<void>;
export declare function stop(scene: Scene, event: Stop): Promise<HookAnswer>;
