import type { Violation } from '../judge/redact.ts';
import { type Reason } from './frames.ts';
/**
 * What the harness did about a violation. `rejected` and `nobody-to-ask` deny a call that needed approval, `owe`
 * reports a match that is on disk, and `hold` denies a commit while one stands.
 */
export type Response = 'interrupt' | 'remind' | 'deny' | 'rejected' | 'nobody-to-ask' | 'owe' | 'hold' | 'hold-staged' | 'send-back' | 'left-undone' | 'fail';
export declare const reasonFor: (response: Response) => Reason;
/** Such as `the write of a.ts`. */
export declare function placeOf({ source, tool, file, isOnDisk, place }: Violation, owner?: string): string;
export declare const renderLetThrough: (violation: Violation) => string;
/** One frame for each rule, as far as they fit. `keptReply` is the cut-off reply, for `contextMode: keep`. */
export declare function renderViolations(response: Response, violations: Violation[], maxBytes: number, keptReply?: string): string;
declare const HEADLINES: {
    interrupt: string;
    remind: string;
    deny: string;
    rejected: string;
    'nobody-to-ask': string;
    owe: string;
    hold: string;
    'hold-staged': string;
    'send-back': string;
    'left-undone': string;
    fail: string;
    ask: string;
    approved: string;
    'let-through': string;
};
/** Such as `"banned" in the write of a.ts`. */
export declare function describeViolation(violation: Violation): string;
/** One line for the user: which rules fired, and on what. */
export declare function summarizeViolations(outcome: keyof typeof HEADLINES, violations: Violation[]): string;
/** What the user reads when asked to approve a call. */
export declare function approvalReason(violations: Violation[]): string;
export {};
