import type { Problem } from '../problem.ts';
import type { Rule } from '../rules/rule.ts';
/** `files` are from the project root, and `rules` are as they were read. */
export declare function deadGlobs(rules: Rule[], files: string[]): Problem[];
