/** Runs a command, and makes its reply: the English that the host stores, and the parts that the page draws. */
import type { ReportPart } from '../../../contract.ts';
/** An error whose reply is more than a paragraph. */
export declare class Refusal extends Error {
    readonly parts: ReportPart[];
    constructor(parts: ReportPart[], options?: ErrorOptions);
}
export declare function replyOf(run: () => Promise<ReportPart[]>): Promise<{
    kind: 'success' | 'error';
    text: string;
    parts: ReportPart[];
}>;
