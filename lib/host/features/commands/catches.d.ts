/** What a new rule would have caught. It is told to the user alone, and none of it goes to the model. */
import type { ReportPart } from '../../../contract.ts';
import type { RuleHits } from '../../../core/history/replay.ts';
import { type Rule } from '../../../core/rules/rule.ts';
import type { SessionRules } from '../../../core/session-rules.ts';
import type { Invocation } from './invocation.ts';
/**
 * What a new rule would have caught in sessions, files and commits. A trial that fails is only mentioned, as the rule
 * is valid anyway.
 */
export declare function catchParts(invocation: Invocation, rule: Rule, rules: SessionRules, here?: RuleHits): Promise<ReportPart[]>;
