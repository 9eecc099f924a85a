import type { FileTree } from '../events/files.ts';
import { type Problem } from '../problem.ts';
import type { Rule } from '../rules/rule.ts';
export declare function absoluteGlobProblems(port: FileTree, rules: Rule[], { realRoot, root, home }: {
    realRoot: string;
    root: string;
    home: string;
}): Promise<Problem[]>;
