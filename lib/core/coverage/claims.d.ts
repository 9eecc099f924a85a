import { type Problem } from '../problem.ts';
import { type Rule } from '../rules/rule.ts';
import type { SessionRules } from '../session-rules.ts';
import type { Instruction } from './passages.ts';
import type { Shelf } from './shelf.ts';
export declare function followClaims({ rules, snapshot }: Pick<SessionRules, 'rules' | 'snapshot'>, shelf: Shelf): Promise<{
    claimants: Map<Instruction, Rule[]>;
    problems: Problem[];
}>;
