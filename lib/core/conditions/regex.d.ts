import type { Value } from '../header/value.ts';
import { type Report } from '../problem.ts';
import { type Condition, type ConditionKind, type Failure, type ConditionResult } from './kind.ts';
/** Finds the matches of a few patterns that no rulebook has compiled, such as those under `saying`. */
export declare function findInText(patterns: Condition<string>[], text: string): Promise<ConditionResult[]>;
/** Whether one of these patterns matches the text. Gives a failure if none matches and one could not be judged. */
export declare function searchText(patterns: Condition<string>[], text: string): Promise<boolean | Failure>;
export declare const readRegexes: (values: Value[], report: Report, isMine?: (_text: string) => boolean) => {
    value: string;
    text: string;
    line: number;
}[];
/** `condition`: regular expressions. */
export declare const regex: ConditionKind<string>;
