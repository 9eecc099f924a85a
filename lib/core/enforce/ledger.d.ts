import { type Reason } from '../render/frames.ts';
import type { Rule } from '../rules/rule.ts';
/** A conversation, as far as repeats depend on it. */
export type Utterance = {
    by: 'user' | 'model';
} | {
    by: 'us';
    text: string;
};
export interface Since {
    userMessages: number;
    replies: number;
}
/** Which rules the model has been given, and how long ago. It is read from our own messages and stored nowhere. */
export declare class Ledger {
    private readonly given;
    private readonly counts;
    private readonly now;
    constructor(conversation: Iterable<Utterance>);
    count(reason: Reason, rule: Rule): number;
    private record;
    since(reason: Reason, rule: Rule): Since | undefined;
}
