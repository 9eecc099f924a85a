import { type Toolkit } from '../conditions/kind.ts';
import type { Problem } from '../problem.ts';
import type { StreamRule } from '../rules/rule.ts';
type Setting = Toolkit & {
    root: string;
};
/** A problem for each example that the rule gets wrong. None if the rule cannot be judged here. */
export declare function exampleProblems(rule: StreamRule, setting: Setting): Promise<Problem[]>;
export {};
