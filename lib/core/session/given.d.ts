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
/** Only now has the model seen what it was sent. A program must not get past a denial just by trying again. */
export declare function beginReply(state: State, conversation?: readonly Utterance[]): void;
export declare function beginTurn(state: State): void;
