import type { ReportPart } from '../../../contract.ts';
import type { Rulebook } from '../../../core/judge/rulebook.ts';
import type { Rule } from '../../../core/rules/rule.ts';
import { type Invocation } from './invocation.ts';
export declare function replayRules({ ctx, shared, signal }: Invocation, rules: Rule[], book: Rulebook, except?: string): Promise<import("../../../core/history/replay.ts").Replay>;
/** `/rules replay NAME`. A rule that is turned off can be tried too. */
export declare function replay(invocation: Invocation): Promise<ReportPart[]>;
/** `/rules stats` */
export declare function stats(invocation: Invocation): Promise<ReportPart[]>;
