import { type Problem } from '../problem.ts';
import type { Origin, Rule } from './rule.ts';
export interface ParseOptions {
    /** The file to name in problems and frames. Default: the rule's name. */
    path?: string;
    origin?: Origin;
}
/** Reads the text of one rule file. It never throws: what is wrong comes back as problems. */
export declare function parseRule(name: string, fileText: string, { path, origin }?: ParseOptions): {
    rule: Rule;
    problems: Problem[];
};
