import { type Message, type Text } from '../messages/index.ts';
import type { TASKS } from '../messages/problems/health.ts';
/** Something wrong with a rule file or folder, as the API and JSON give it. The message says what to do about it. */
export interface PlainProblem {
    /** An `error` loses a rule or part of one. After a `warning` the rule may still work. */
    severity: 'error' | 'warning';
    path: string;
    /** From 1. A problem with a whole file or folder is on line 1. */
    line: number;
    message: string;
}
/**
 * A problem that the page may show. Only the command line makes plain ones.
 *
 * `message` is English, as are a violation's `failure`, a rule's `disabledBy` and a feature's `detail`. For the page,
 * take a `Text` from `wordsOfProblem`, `wordsOfFailure` (judge/redact.ts), `wordsOfDisabledBy` (rules/rule.ts) and
 * `wordsOfHealth` (host/shared.ts).
 */
export interface Problem extends PlainProblem {
    words: Message;
}
export declare function problemAt(severity: Problem['severity'], path: string, line: number, words: Message): Problem;
export declare function plainProblem({ severity, path, line, message }: PlainProblem): PlainProblem;
/** A problem that another release has stored may have no words, or words that mean something else here. */
export declare function wordsOfProblem({ words, message: english }: PlainProblem & {
    words?: Message;
}): Text;
/** An error that is about a whole file or folder. */
export declare const fileError: (path: string, words: Message) => Problem;
/** Records a problem in the file being read. */
export type Report = (severity: Problem['severity'], line: number, words: Message) => void;
export declare function reportTo(problems: Problem[], path: string): Report;
export declare const reasonOf: (error: unknown) => string;
/** An error, ours or not, as the reason that there is no verdict. */
export declare const failureFrom: (error: unknown) => Message;
/** What we were doing when a fault of ours came up. */
export type Task = keyof typeof TASKS | Message;
export declare const wordsOfTask: (task: Task) => Message;
export declare const couldNot: (task: Task, error: unknown) => Message;
