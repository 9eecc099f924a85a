import type { Rule } from '../rules/rule.ts';
import { type RecordedSessions, Tally } from './tally.ts';
interface RuleStats {
    name: string;
    path: string;
    fired: number;
    /** How often the model went through regardless, or finished with the rule not met. */
    letThrough: number;
    lastFired: string | null;
}
export interface Stats {
    rules: RuleStats[];
    summary: Tally['summary'];
}
export declare function statsOf(rules: readonly Rule[], sessions: RecordedSessions, since?: number): Promise<Stats>;
export {};
