/** An exception is a comment, in any syntax, that excuses the match on its line or on the next. */
import type { EnforcedRule } from '../rules/rule.ts';
export interface Exception {
    /** The rule's. */
    name: string;
    reason: string;
}
/** Which exceptions count. Where an event has none of these, as in the engine, none does. */
export interface ExceptionPolicy {
    /** `isAdded`: the change itself brings the comment. */
    counts(rule: EnforcedRule, exception: Exception, isAdded: boolean): boolean;
    /** Is told of each match in the text after the change that is excused. */
    onExcused?(rule: EnforcedRule): void;
}
export declare const ALL_EXCEPTIONS: ExceptionPolicy;
export declare const keyOfException: ({ name, reason }: Exception) => string;
export declare const commentOf: (exception: Exception) => string;
export declare const mayHaveException: (text: string | undefined) => boolean;
export declare function exceptionsIn(text?: string): Exception[];
/** The exceptions that a change leaves more often than any text before it had them. */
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
