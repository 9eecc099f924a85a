import type { Condition } from '../conditions/kind.ts';
import { type Language } from '../languages/index.ts';
import { type Problem } from '../problem.ts';
import type { EnforcedRule } from '../rules/rule.ts';
import type { Rulebook } from './rulebook.ts';
interface Gap {
    rule: EnforcedRule;
    language: Language;
    condition: Condition;
    /** Each query suits a grammar at hand, so the judge passes over these files and reports no failure. */
    isSkipped: boolean;
}
export declare const gapsIn: ({ rules }: Rulebook) => Gap[];
export declare const fallsInto: (book: Rulebook, { rule, language }: Gap, path: string) => boolean;
/** An error for each gap that one of these files falls into. */
export declare const gapProblems: (book: Rulebook, paths: string[]) => Problem[];
export {};
