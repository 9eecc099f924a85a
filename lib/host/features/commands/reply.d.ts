/** Runs a command, and makes its reply: the English that the host stores, and the parts that the page draws. */
import type { Part } from '../../../contract.ts';
/** An error whose reply is more than a paragraph. */
export declare class Refusal extends Error {
    readonly parts: Part[];
    constructor(parts: Part[], options?: ErrorOptions);
}
export declare function replyOf(run: () => Promise<Part[]>): Promise<{
    kind: 'success' | 'error';
    text: string;
    parts: Part[];
}>;
