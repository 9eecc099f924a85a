/** Which rules the model has been shown, and how long ago. Repeat modes and path rules depend on that. */
import type { Given } from '../judge/decide.ts';
import { type Reason } from '../render/frames.ts';
import type { Rule } from '../rules/rule.ts';
import { type State } from './state.ts';
/** A message in the model's context, as far as repeats depend on it. */
export type Utterance = {
    by: 'model';
} | {
    by: 'us';
    text: string;
    inThisTurn: boolean;
};
export declare function givenIn(conversation: readonly Utterance[]): State['given'];
export declare const whenGiven: ({ given }: Pick<State, 'given'>, reason: Reason, rule: Rule) => Given | undefined;
export declare const isWaiting: ({ waiting }: State, reason: Reason, rule: Rule) => boolean;
/** Only now has the model seen what it was sent. A program must not get past a denial just by trying again. */
export declare function beginReply(state: State, conversation?: readonly Utterance[]): void;
export declare function beginTurn(state: State): void;
