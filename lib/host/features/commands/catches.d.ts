import type { RuleHits } from '../../../core/history/replay.ts';
import { type Rule } from '../../../core/rules/rule.ts';
import type { SessionRules } from '../../../core/session-rules.ts';
import type { Invocation } from './invocation.ts';
/** The rule is saved by now, so a trial that fails is only mentioned. */
export declare function catchLines(invocation: Invocation, rule: Rule, rules: SessionRules, here?: RuleHits): Promise<string[]>;
