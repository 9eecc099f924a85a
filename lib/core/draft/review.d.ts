import type { Platform } from '../platform.ts';
import { type Catch, type Output } from './history.ts';
export interface Draft {
    slug: string;
    text: string;
    /** What it would have caught in this session, oldest first. */
    catches: Catch[];
}
/** `draft` is there if the rule is sound. With a `reason` too, it has only failed to catch anything. */
export interface Review {
    draft?: Draft;
    reason?: string;
}
export interface Setting {
    history: Output[];
    root: string;
    cwd: string;
    platform: Platform;
    maxFileBytes: number;
}
/** Tries a model's answer as a rule: on its own examples, then on all that the model has produced in this session. */
export declare function reviewDraft(answer: string, { history, root, cwd, platform, maxFileBytes }: Setting): Promise<Review>;
