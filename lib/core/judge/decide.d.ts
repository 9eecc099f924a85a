/** What to do about violations. It is pure: all that it knows of the session comes in as `History`. */
import type { EnforcedRule } from '../rules/rule.ts';
import { type Defaults } from './policy.ts';
import type { Violation } from './redact.ts';
/** A reply can still be cut off. Each of its calls is judged again just before it runs, and by what it changed. */
export type Moment = 'in-reply' | 'before-call' | 'after-call';
/** `owe`: it has happened, and has to be put right. `let-through`: the rule would have stopped this, but is used up. */
export type Outcome = 'interrupt' | 'deny' | 'ask' | 'owe' | 'remind' | 'let-through';
/** When the model was last shown a rule. */
export interface Given {
    inThisTurn: boolean;
    repliesSince: number;
    /** The version of the rule that was shown. Absent if an earlier release showed it. */
    version?: string;
}
export interface History {
    /** When the model was last shown this rule for a violation. */
    given(rule: EnforcedRule): Given | undefined;
    /** Whether the model has seen this rule stop it on this file in this turn. */
    wasStoppedOn(rule: EnforcedRule, file: string | undefined): boolean;
    /** Whether this turn's caps allow the rule another interrupt. */
    mayInterrupt(rule: EnforcedRule): boolean;
}
/** `unjudged` is what the user must be told could not be judged. A violation may be in none of the lists. */
export type Decision = Record<Outcome | 'unjudged', Violation[]>;
/** Whether the same call would run if the model, having read the denial, made it again. */
export declare function nextTryPasses(violation: Violation, defaults: Defaults): boolean;
export declare function decide(violations: readonly Violation[], moment: Moment, history: History, defaults: Defaults): Decision;
/** `left-undone` and `fail` both tell the user what is not met. */
export type Ending = 'send-back' | 'left-undone' | 'fail';
/** What to do about a rule that is owed something when the model wants to finish. */
export declare function decideEnding(rule: EnforcedRule, sentBack: {
    times: number;
    hasChangedSince: boolean;
}, defaults: Defaults): Ending;
