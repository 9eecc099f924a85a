import { type Defaults } from '../judge/policy.ts';
import type { Problem } from '../problem.ts';
import { type Rule, type RuleKind, type StreamRule } from '../rules/rule.ts';
import { type SessionRules } from '../session-rules.ts';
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
export declare function actionsText(rule: StreamRule, defaults: Defaults): string;
/** `shown`, in a table for each kind. `stateOf` says what a rule has done in a session. */
export declare function listLines(all: SessionRules, shown: Rule[], style: Style, stateOf?: (rule: Rule) => string | undefined): string[];
export declare function problemLines(problems: Problem[], style: Style): string[];
export declare function budgetLine({ block }: SessionRules, maxBytes: number): string;
