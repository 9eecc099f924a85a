import { type Response } from '../../contract.ts';
import { type Text } from '../../messages/index.ts';
import { type Controls } from '../../shared-words.ts';
import { type Violation } from '../judge/redact.ts';
import { type Reason } from './frames.ts';
export declare const reasonFor: (response: Response) => Reason;
/** Names where a violation is, such as `the write of a.ts`. */
export declare function placeOf({ source, tool, file, isOnDisk, place }: Violation): Text;
/**
 * Whether to call a lost match altered and not removed. Under `changed`, the match may still be there in another
 * form.
 */
export declare const isAlteration: ({ isRemoval, condition, access }: Violation) => boolean;
/**
 * The opening of each kind of frame: what happened, and what the model can do. For an obligation, `matched` says what
 * to do.
 */
declare const LEADS: Record<Response | 'let-through' | 'approved', (matched: string, isObligation: boolean, name: string, mend: string, isPush?: boolean) => string>;
interface Circumstances {
    /** The cut-off reply, for `contextMode: keep`. */
    keptReply?: string;
    controls?: Controls;
    isPush?: boolean;
    /** The model has the rule already, and the call's result says the rest. */
    isBrief?: boolean;
}
/** One frame for each rule, as far as they fit. */
export declare function renderViolations(response: keyof typeof LEADS, violations: Violation[], maxBytes: number, { keptReply, controls, isPush, isBrief }?: Circumstances): string;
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
/** Describes a violation in a few words, such as `"banned" in the write of a.ts`. */
export declare function describeViolation(violation: Violation): Text;
/** One line for the user: which rules fired, and on what. */
export declare function summarizeViolations(outcome: keyof typeof HEADLINES, violations: Violation[], { controls, isPush }?: Circumstances): string;
/** What the user reads of each rule when asked to approve a call. */
export declare const approvalReasons: (violations: Violation[]) => Text[];
export {};
