import type { Value } from '../header/value.ts';
import { type Report } from '../problem.ts';
import { type Condition, type ConditionKind, type Tester } from './kind.ts';
export declare function compileRegexes(all: Condition<string>[]): Tester<string>;
export declare const readRegexes: (values: Value[], report: Report, isMine?: (_text: string) => boolean) => {
    value: string;
    text: string;
    line: number;
}[];
/** `condition`: regular expressions. */
export declare const regex: ConditionKind<string>;
