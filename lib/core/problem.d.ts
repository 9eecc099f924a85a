/** Something wrong with a rule file or folder. The message says what to do about it. */
export interface Problem {
    /** An `error` loses a rule or part of one. After a `warning` the rule may still work. */
    severity: 'error' | 'warning';
    path: string;
    /** From 1. A problem with a whole file or folder is on line 1. */
    line: number;
    message: string;
}
/** An error that is about a whole file or folder. */
export declare function fileError(path: string, message: string): Problem;
/** Records a problem in the file being read. */
export type Report = (severity: Problem['severity'], line: number, message: string) => void;
export declare function reportTo(problems: Problem[], path: string): Report;
export declare const reasonOf: (error: unknown) => string;
