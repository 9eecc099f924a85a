/** What a reload would change: the rule files that differ, and what each rule would then do. */
import type { ReportPart } from '../../contract.ts';
import type { Problem } from '../problem.ts';
import type { FrozenRules } from '../session/rules.ts';
export interface RuleFileChanges {
    /** How many files differ. */
    files: number;
    version: string;
    tables: ReportPart[];
    /** The problems of the files that differ, and any that those files cause in others. */
    problems: Problem[];
}
/** A short digest of the rule files, by which a reload can check that it applies what the user was shown. */
export declare const versionOfRuleFiles: (rules: FrozenRules) => string;
/** What a reload would change, or nothing if no file differs. `agent` is what `agents` keys are matched against. */
export declare function ruleChangesBetween(frozen: FrozenRules, onDisk: FrozenRules, agent: string[]): Promise<RuleFileChanges | undefined>;
export declare const errorsIn: ({ problems }: RuleFileChanges) => number;
export declare const changeParts: ({ tables, problems }: RuleFileChanges) => ReportPart[];
