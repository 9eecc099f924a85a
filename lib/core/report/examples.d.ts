import { type MatcherOptions } from '../match/matcher.ts';
import type { Problem } from '../problem.ts';
import type { StreamRule } from '../rules/rule.ts';
/** A problem for each example that the rule gets wrong. Those of a rule with `when` cannot be run. */
export declare function exampleProblems(rule: StreamRule, options: MatcherOptions): Promise<Problem[]>;
