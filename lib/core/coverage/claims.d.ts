import { type Problem } from '../problem.ts';
import { type Claim, type Rule } from '../rules/rule.ts';
import type { SessionRules } from '../session-rules.ts';
import type { Instruction } from './passages.ts';
import type { Shelf } from './shelf.ts';
export interface Followed {
    claimants: Map<Instruction, Rule[]>;
    /** The claims that lead to no instruction. */
    untraced: Set<Claim>;
    problems: Problem[];
}
export declare function followClaims({ rules, snapshot }: Pick<SessionRules, 'rules' | 'snapshot'>, shelf: Shelf): Promise<Followed>;
