import type { Violation } from '../judge/redact.ts';
/** What the harness did about a violation. */
export type Response = 'interrupt' | 'remind' | 'deny';
/** One frame for each violation, as far as they fit. `keptReply` is the cut-off reply, for `contextMode: keep`. */
export declare function renderViolations(response: Response, violations: Violation[], maxBytes: number, keptReply?: string): string;
declare const HEADLINES: {
    interrupt: string;
    remind: string;
    deny: string;
    'let-through': string;
};
/** Such as `"banned" in the write of a.ts`. */
export declare function describeViolation(violation: Violation): string;
/** One line for the user: which rules fired, and on what. */
export declare function summarizeViolations(outcome: keyof typeof HEADLINES, violations: Violation[]): string;
export {};
