import type { Problem } from '../problem.ts';
import type { EnforcedRule } from '../rules/rule.ts';
import type { SessionRules } from '../session-rules.ts';
/** A sound `question` or `when` is no problem of a scan's. The line of `unjudgedNote` names its rule. */
export declare function problemsOfScan({ book, problems }: SessionRules): Problem[];
/** One line that names those of `rules` that the scan cannot hold the files to, if there are any. */
export declare function unjudgedNote(rules: EnforcedRule[], isOnBranch: boolean, isComparison: boolean): string | undefined;
export interface Unshown {
    /** What a commit does not show: a key of the rule's header, or the output that the rule is about. */
    needs: string;
    /** The rule's other conditions are judged. */
    isPartlyJudged: boolean;
}
/** Nothing for a rule that a commit shows all of. */
export declare function unshownByCommits(rule: EnforcedRule): Unshown | undefined;
