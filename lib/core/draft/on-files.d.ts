import type { FileState } from '../events/files.ts';
import { Rulebook } from '../judge/rulebook.ts';
import type { Platform } from '../platform.ts';
import type { Rule } from '../rules/rule.ts';
interface FileTrial {
    covered: number;
    read: number;
    /** How many of the files that were read have a match. `named` holds the first few. */
    matching: number;
    named: string[];
}
interface FilesToTry {
    paths: string[];
    stateOf(path: string): Promise<FileState>;
}
/**
 * Tries a rule on the project's files. Gives nothing for a rule that is not about files. The rules in `all`, and the
 * rule itself, say which paths are secret.
 */
export declare function tryOnFiles(rule: Rule, all: Rulebook, { parser }: Platform, list: () => Promise<FilesToTry>): Promise<FileTrial | undefined>;
export {};
