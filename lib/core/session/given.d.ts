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
}
/** The summary that stands for the older messages. */
 | {
    by: 'compaction';
    id: string;
};
export declare function givenIn(conversation: readonly Utterance[]): State['given'];
/** A rule that has been edited since the model last saw it counts as never given. */
export declare function whenGiven({ given }: Pick<State, 'given'>, reason: Reason, rule: Rule): Given | undefined;
export declare const isWaiting: ({ waiting }: State, reason: Reason, rule: Rule) => boolean;
/**
 * Marks all that was sent as seen. That waits for a new reply, so that a program cannot get past a denial by trying
 * again before the model has read the denial.
 */
export declare function beginReply(state: State, conversation?: readonly Utterance[]): void;
export declare function beginTurn(state: State): void;
