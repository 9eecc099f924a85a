import type { Problem } from '../problem.ts';
import type { Rule, RuleKind } from '../rules/rule.ts';
import type { SessionRules } from '../session-rules.ts';
import type { Style } from './style.ts';
export interface RuleRow {
    name: string;
    path: string;
    kind: RuleKind;
    origin: Rule['origin'];
    bytes: number;
    description: string;
    condition: unknown[];
    astCondition: unknown[];
    scope: string[];
    globs: string[];
    agents: string[];
    problems: Problem[];
}
/** Every rule. A file or folder that could not be read is here too, as a disabled one. */
export declare function ruleRows({ rules, problems, snapshot }: SessionRules): RuleRow[];
/** The rules under a heading for each kind, in columns. `noteOn` adds to a rule's line. */
export declare function listLines(rules: Rule[], style: Style, noteOn?: (rule: Rule) => string | undefined): string[];
export declare function budgetLine({ block }: SessionRules, maxBytes: number): string;
