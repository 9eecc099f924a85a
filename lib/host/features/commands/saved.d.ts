import type { ReportPart } from '../../../contract.ts';
import type { Origin } from '../../../core/rules/rule.ts';
import { type Invocation } from './invocation.ts';
export declare const replyOnSaving: (path: string, text: string, catches: ReportPart[]) => ReportPart[];
interface Saved {
    name: string;
    path: string;
    origin: Origin;
    file: string;
    text: string;
    /** What was typed after `/omfg`. */
    input: string;
}
/** The rules that `/omfg` has saved in this session and that have not been undone, oldest first. */
export declare function savedRules(invocation: Invocation): Promise<Saved[]>;
export {};
