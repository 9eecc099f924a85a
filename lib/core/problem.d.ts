import type { Message, Text } from '../messages/index.ts';
/**
 * Something wrong with a rule file or folder. The message says what to do about it.
 *
 * `message` is English, as are a violation's `failure`, a rule's `disabledBy` and a feature's `detail`. For the page,
 * take a `Text` from `wordsOfProblem`, `wordsOfFailure` (judge/redact.ts), `wordsOfDisabledBy` (rules/rule.ts) and
 * `wordsOfHealth` (host/shared.ts). Each gives the English where there is no more, as in an older stored state.
 */
export interface Problem {
    /** An `error` loses a rule or part of one. After a `warning` the rule may still work. */
    severity: 'error' | 'warning';
    path: string;
    /** From 1. A problem with a whole file or folder is on line 1. */
    line: number;
    message: string;
    /** `message` as data. It is not public. */
    words?: Message;
}
export declare const wordsOfProblem: ({ words, message }: Problem) => Text;
/** An error that is about a whole file or folder. */
export declare function fileError(path: string, message: string): Problem;
/** Records a problem in the file being read. */
export type Report = (severity: Problem['severity'], line: number, message: string) => void;
export declare function reportTo(problems: Problem[], path: string): Report;
export declare const reasonOf: (error: unknown) => string;
