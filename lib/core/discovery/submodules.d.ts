import type { FileTree } from '../events/files.ts';
import { type Problem } from '../problem.ts';
import type { Rule } from '../rules/rule.ts';
import { type RulesFolder } from './places.ts';
/**
 * A submodule is a project of its own, so the rules of the projects around it are not read. A worktree, or a clone
 * that merely lies in another project's folder, gets no warning.
 */
export declare function outerRuleProblems(port: FileTree, root: string, home: string, loaded: Rule[]): Promise<Problem[]>;
/** A clone leaves a submodule's folder empty unless it is asked to fetch the submodule, and so does a checkout in CI. */
export declare function emptySubmoduleProblems(port: FileTree, root: string, folders: RulesFolder[]): Promise<Problem[]>;
