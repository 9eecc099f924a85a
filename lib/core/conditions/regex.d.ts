import type { Value } from '../header/value.ts';
import { type Report } from '../problem.ts';
import { type ConditionKind } from './kind.ts';
export declare const readRegexes: (values: Value[], report: Report, isMine?: (_text: string) => boolean) => {
    value: string;
    text: string;
    line: number;
}[];
/** `condition`: regular expressions. */
export declare const regex: ConditionKind<string>;
