import type { Violation } from '../judge/redact.ts';
/** What the harness did about a violation. The last two are denials of a call that needed approval. */
export type Response = 'interrupt' | 'remind' | 'deny' | 'rejected' | 'nobody-to-ask';
/** Such as `the write of a.ts`. */
export declare function placeOf({ source, tool, file }: Violation, owner?: string): string;
/** One frame for each rule, as far as they fit. `keptReply` is the cut-off reply, for `contextMode: keep`. */
export declare function renderViolations(response: Response, violations: Violation[], maxBytes: number, keptReply?: string): string;
declare const HEADLINES: {
    interrupt: string;
    remind: string;
    deny: string;
    rejected: string;
    'nobody-to-ask': string;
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
