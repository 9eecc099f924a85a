import type { StreamRule } from '../rules/rule.ts';
import { type Finding } from './finding.ts';
/** Lets each rule through once: its first hit, or else the first condition that could not be judged. */
export declare class FirstPerRule {
    private readonly fired;
    private readonly unjudged;
    hasFired(rule: StreamRule): boolean;
    filter(findings: readonly Finding[]): Finding[];
}
