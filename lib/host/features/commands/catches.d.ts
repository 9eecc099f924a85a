/** What a new rule would have caught. It is told to the user alone, and none of it goes to the model. */
import type { Part } from '../../../contract.ts';
import type { RuleHits } from '../../../core/history/replay.ts';
import { type Rule } from '../../../core/rules/rule.ts';
import type { SessionRules } from '../../../core/session-rules.ts';
import type { Invocation } from './invocation.ts';
/** The rule is sound without these trials, so one that fails is only mentioned. */
export declare function catchParts(invocation: Invocation, rule: Rule, rules: SessionRules, here?: RuleHits): Promise<Part[]>;
