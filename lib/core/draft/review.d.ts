import { type Violation } from '../judge/redact.ts';
import type { Platform } from '../platform.ts';
import { type Rule } from '../rules/rule.ts';
import { type Output } from './history.ts';
export interface Draft {
    slug: string;
    text: string;
    /** What it would have caught in this session, oldest first. */
    catches: Violation[];
}
/** `draft` is there if the rule is sound. With a `reason` too, it has only failed to catch anything. */
export interface Review {
    draft?: Draft;
    reason?: string;
}
export interface Setting {
    history: Output[];
    /** The session's rules, which say what is secret in its history. */
    rules?: Rule[];
    root: string;
    cwd: string;
    platform: Platform;
    maxFileBytes: number;
}
/** Tries a model's answer as a rule: on its own examples, then on all that the model has produced in this session. */
export declare function reviewDraft(answer: string, { history, rules, root, cwd, platform, maxFileBytes }: Setting): Promise<Review>;
