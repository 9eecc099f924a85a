import type { Value } from '../header/value.ts';
import { type Report } from '../problem.ts';
import { type Condition, type ConditionKind, type Failure } from './kind.ts';
/** Whether one of a few patterns, which no rulebook holds, matches a text. */
export declare function searchText(patterns: Condition<string>[], text: string): Promise<boolean | Failure>;
export declare const readRegexes: (values: Value[], report: Report, isMine?: (_text: string) => boolean) => {
    value: string;
    text: string;
    line: number;
}[];
/** `condition`: regular expressions. */
export declare const regex: ConditionKind<string>;
