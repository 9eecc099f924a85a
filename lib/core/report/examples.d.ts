import type { Toolkit } from '../conditions/kind.ts';
import { type Problem } from '../problem.ts';
import type { EnforcedRule } from '../rules/rule.ts';
type Context = Toolkit & {
    root: string;
};
/** A problem for each example that the rule gets wrong. None if the rule cannot be judged here. */
export declare function exampleProblems(rule: EnforcedRule, context: Context): Promise<Problem[]>;
export {};
