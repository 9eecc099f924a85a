import type { FileTree } from '../events/files.ts';
import { type Problem } from '../problem.ts';
import type { Rule } from '../rules/rule.ts';
/**
 * A submodule is a project of its own, so the rules of the projects around it are not read. A worktree, or a clone
 * that merely lies in another project's folder, gets no warning.
 */
export declare function outerRuleProblems(port: FileTree, root: string, home: string, loaded: Rule[]): Promise<Problem[]>;
