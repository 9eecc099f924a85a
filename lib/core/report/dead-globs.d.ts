import type { PlainProblem } from '../problem.ts';
import type { Rule, StreamRule } from '../rules/rule.ts';
/** A `requireRead` is quiet while its file is missing, so a slip in that file's name would go unnoticed. */
export declare function missingReads(rules: StreamRule[], files: string[], exists: (path: string) => boolean): PlainProblem[];
export declare function missingFolders(rules: StreamRule[], files: string[]): PlainProblem[];
/** `files` are from the project root, and `rules` are as they were read. */
export declare function deadGlobs(rules: Rule[], files: string[]): PlainProblem[];
