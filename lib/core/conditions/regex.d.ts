import type { Value } from '../header/value.ts';
import { type Report } from '../problem.ts';
import { type Condition, type ConditionKind, type Failure, type ConditionResult } from './kind.ts';
/** For a few patterns that no rulebook holds. */
export declare function findInText(patterns: Condition<string>[], text: string): Promise<ConditionResult[]>;
/** Whether one of such patterns matches. */
export declare function searchText(patterns: Condition<string>[], text: string): Promise<boolean | Failure>;
export declare const readRegexes: (values: Value[], report: Report, isMine?: (_text: string) => boolean) => {
    value: string;
    text: string;
    line: number;
}[];
/** `condition`: regular expressions. */
export declare const regex: ConditionKind<string>;
