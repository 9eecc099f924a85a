import type { Finding } from '../match/finding.ts';
export type Action = 'interrupt' | 'remind' | 'deny';
/** A finding, with what may be said about it. */
export interface Violation {
    finding: Finding;
    /** The file that the call is about. */
    file?: string;
    /** What matched. Absent where it may hold a secret. */
    quote?: string;
}
/** For when a secret is near. A tool that we do not know has its path matched like any other text. */
export declare function withoutQuotes({ finding, file }: Violation): Violation;
/** `keptReply` is the cut-off reply, for `contextMode: keep`. */
export declare function renderViolation(action: Action, violation: Violation, maxBytes: number, keptReply?: string): string;
/** Such as `"banned" in the write of a.ts`. */
export declare function describeViolation(violation: Violation): string;
/** One line for the user: which rules fired, and on what. */
export declare function summarizeViolations(action: Action | 'pass', violations: Violation[]): string;
