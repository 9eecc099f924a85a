import { type MatcherOptions } from '../match/matcher.ts';
import type { Problem } from '../problem.ts';
import type { StreamRule } from '../rules/rule.ts';
/** A problem for each example that the rule gets wrong. */
export declare function exampleProblems(rule: StreamRule, options: MatcherOptions): Promise<Problem[]>;
