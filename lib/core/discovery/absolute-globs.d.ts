import type { FileTree } from '../events/files.ts';
import { type Problem } from '../problem.ts';
import type { Rule } from '../rules/rule.ts';
interface Folders {
    realRoot: string;
    root: string;
    home: string;
}
export declare function absoluteGlobProblems(port: FileTree, rules: Rule[], folders: Folders): Promise<Problem[]>;
export {};
