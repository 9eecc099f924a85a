import { type Problem } from '../problem.ts';
import type { AstParser } from '../conditions/ast/parser.ts';
import type { Dialect, Origin, Rule } from './rule.ts';
export interface ParseOptions {
    /** The file to name in problems and frames. Default: the rule's name. */
    path?: string;
    origin?: Origin;
    dialect?: Dialect;
    ignoresHeader?: boolean;
    /** Without one, AST patterns are taken unchecked. */
    parser?: AstParser;
}
export interface Parsed {
    rule: Rule;
    problems: Problem[];
}
/** Reads the text of one rule file. It never throws: what is wrong comes back as problems. */
export declare function parseRule(name: string, fileText: string, options?: ParseOptions): Parsed;
