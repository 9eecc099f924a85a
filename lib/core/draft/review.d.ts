import { type Text } from '../../messages/index.ts';
import { type RuleHits } from '../history/replay.ts';
import type { Recorded } from '../history/recorded.ts';
import { Rulebook } from '../judge/rulebook.ts';
import type { Platform } from '../platform.ts';
export interface Draft {
    slug: string;
    text: string;
    /** What the draft would have caught in this conversation, oldest first. */
    catches?: RuleHits;
}
/**
 * `draft` is present if the rule is valid. If there is a `reason` too, the rule's only fault is that it caught
 * nothing.
 */
export interface Review {
    draft?: Draft;
    reason?: Text;
}
interface DraftContext {
    conversation: Recorded[];
    /** The session's rules, which say what is secret in the conversation. */
    book: Rulebook;
    platform: Platform;
    maxFileBytes: number;
}
/** Tries a model's answer as a rule: on its own examples, then on all that the model has produced in this session. */
export declare function reviewDraft(answer: string, { conversation, book, platform, maxFileBytes }: DraftContext): Promise<Review>;
export {};
