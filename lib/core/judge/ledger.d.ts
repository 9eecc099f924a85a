import { type Reason } from '../render/frames.ts';
import type { Rule } from '../rules/rule.ts';
/** A conversation, as far as repeats depend on it. */
export type Utterance = {
    by: 'model';
} | {
    by: 'us';
    text: string;
    inThisTurn: boolean;
};
/** When the model was last given a rule. */
export interface Given {
    inThisTurn: boolean;
    repliesSince: number;
}
/** Which rules the model has been given, and how long ago. It is read from our own messages and stored nowhere. */
export declare class Ledger {
    private readonly frames;
    private replies;
    constructor(conversation: Iterable<Utterance>);
    count(reason: Reason, rule: Rule): number;
    given(reason: Reason, rule: Rule): Given | undefined;
    private record;
}
