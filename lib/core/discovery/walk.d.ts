import type { Entry, FileTree } from '../events/files.ts';
import { type Problem } from '../problem.ts';
import { type RulesFolder } from './places.ts';
export declare const MAX_FILES = 10000;
export interface RuleFile {
    entry: Entry;
    name: string;
    folder: RulesFolder;
    path: string;
}
/** What the walks of one session share. */
export interface Walk {
    port: FileTree;
    /** Real paths of the project root and the home folder: no link in a project may lead to or above them. */
    guarded: string[];
    realRoot: string;
    /** Real paths already taken, which ends loops and loads each file once. */
    seen: Set<string>;
    problems: Problem[];
}
/** The rule files below one folder: depth first, names in code-unit order. */
export declare function findRuleFiles(folder: RulesFolder, walk: Walk): Promise<RuleFile[]>;
