import { type PlainProblem as Problem } from './core/problem.ts';
import type { Rule as ParsedRule } from './core/rules/rule.ts';
export type { Problem };
/** A parsed rule. Its other fields are not public: pass it on to `compileRules` as it is. */
export type Rule = Readonly<Pick<ParsedRule, 'name' | 'kind' | 'path' | 'body' | 'description'>>;
export interface Match {
    /** The rule's name. */
    rule: string;
    /** A `command` is given as `regex`, as it has a place in the text, and `protect` as `glob`. */
    kind: 'regex' | 'ast' | 'glob';
    /** The condition that holds, as written. A rule object is given as JSON. */
    condition: string;
    /** Offsets in the watched text, in UTF-16 code units. Both are 0 for a glob. */
    start: number;
    end: number;
    /** What matched; for a glob, the path. Absent if a rule with `redact: true` may match in the same text. */
    text?: string;
}
export interface Watcher {
    /** The matches that this piece made certain. Each rule matches once for each watcher. */
    push(piece: string): Match[];
    /** The remaining matches, those of AST conditions among them. */
    end(): Promise<Match[]>;
    /** The conditions that could not be judged on this text. */
    readonly problems: readonly Problem[];
}
export interface Target {
    source: 'text' | 'thinking' | 'tool';
    /** For the source `tool`. Default: `edit`. */
    tool?: string;
    /** The file that the call is about: absolute, or from the root. */
    path?: string;
}
export interface CompiledRules {
    /** Watches one block of prose, or one decoded argument of a tool call. */
    watch(target: Target): Watcher;
    /** Watches the raw JSON arguments of a tool call, whose keys may come in any order. */
    watchCall(tool: string): Watcher;
}
/** Reads the text of one rule file. `path` is the file to name in problems; it defaults to `name`. */
export declare function parseRule(name: string, fileText: string, options?: {
    path?: string;
}): {
    rule: Rule;
    problems: Problem[];
};
/** Compiles the enforced rules among `rules`. `root` is the project root, by default the working directory. */
export declare function compileRules(rules: readonly Rule[], { root }?: {
    root?: string;
}): CompiledRules;
