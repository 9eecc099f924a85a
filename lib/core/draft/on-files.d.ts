import type { FileState } from '../events/files.ts';
import { Rulebook } from '../judge/rulebook.ts';
import type { Platform } from '../platform.ts';
import type { Rule } from '../rules/rule.ts';
export interface FileTrial {
    covered: number;
    read: number;
    /** How many of those have a match, and the first few. */
    matching: number;
    named: string[];
}
export interface FilesToTry {
    paths: string[];
    stateOf(path: string): Promise<FileState>;
}
/** Nothing for a rule that is not about files. `all` and the rule itself say what is secret. */
export declare function tryOnFiles(rule: Rule, all: Rulebook, { parser }: Platform, list: () => Promise<FilesToTry>): Promise<FileTrial | undefined>;
