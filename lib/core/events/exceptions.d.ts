/** An exception is a comment, in any syntax, that excuses the match on its line or on the next. */
import type { EnforcedRule } from '../rules/rule.ts';
export interface Exception {
    /** The name of the rule that the exception is for. */
    name: string;
    reason: string;
}
/** Says which exceptions count. For an event without a policy, as in the engine, no exception counts. */
export interface ExceptionPolicy {
    /** Whether an exception excuses a match of this rule. `isAdded` says that the change itself brings the comment. */
    counts(rule: EnforcedRule, exception: Exception, isAdded: boolean): boolean;
    /** Called for each match, in the text after the change, that an exception excuses. */
    onExcused?(rule: EnforcedRule): void;
}
export declare const ALL_EXCEPTIONS: ExceptionPolicy;
export declare const keyOfException: ({ name, reason }: Exception) => string;
export declare const commentOf: (exception: Exception) => string;
export declare const mayHaveException: (text: string | undefined) => boolean;
export declare function exceptionsIn(text?: string): Exception[];
/** The exceptions that a change adds: those that occur more often after it than in any of the earlier texts. */
export declare function addedExceptions({ text, before, otherBefores, }: {
    text?: string;
    before?: string;
    otherBefores?: readonly string[];
}): Exception[];
/** The line that holds this offset, without its line break. */
export declare function lineAround(text: string, offset: number): {
    start: number;
    end: number;
};
