import type { ReportPart } from '../../contract.ts';
import { type Text } from '../../messages/index.ts';
import { type Defaults } from '../judge/policy.ts';
import { type PlainProblem, type Problem } from '../problem.ts';
import { type Rule, type RuleKind, type EnforcedRule } from '../rules/rule.ts';
import { type SessionRules } from '../session-rules.ts';
interface RuleRow {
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
    problems: PlainProblem[];
}
/** Every rule. A file or folder that could not be read is here too, as a disabled one. */
export declare function ruleRows({ rules, problems, snapshot }: SessionRules): RuleRow[];
export declare const aboutText: (rule: Rule) => string;
export declare function actionsText(rule: EnforcedRule, defaults: Defaults): Text;
/** Lists the rules in `shown`, in a table for each kind. `stateOf` says what a rule has done in a session. */
export declare function listParts(all: SessionRules, shown: Rule[], stateOf?: (rule: Rule) => Text | undefined): ReportPart[];
export declare function problemParts(problems: Problem[], title?: Text): ReportPart[];
export declare const budgetPart: ({ block, surroundings }: SessionRules) => ReportPart;
export {};
