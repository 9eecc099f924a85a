import type { PlainProblem } from '../problem.ts';
import type { Rule, EnforcedRule } from '../rules/rule.ts';
/** A `requireRead` is quiet while its file is missing, so a slip in that file's name would go unnoticed. */
export declare function missingReads(rules: EnforcedRule[], files: string[], exists: (path: string) => boolean): PlainProblem[];
export declare function missingFolders(rules: EnforcedRule[], files: string[]): PlainProblem[];
/**
 * Warns of globs that match no file and look mistyped. `files` are from the project root, and `rules` are as they
 * were read.
 */
export declare function deadGlobs(rules: Rule[], files: string[]): PlainProblem[];
