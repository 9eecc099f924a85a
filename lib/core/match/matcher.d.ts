import type { AstQuery, Condition, Rule, StreamRule } from '../rules/rule.ts';
import type { AstParser } from '../conditions/ast/parser.ts';
import { AstSearch } from '../conditions/ast/search.ts';
import { Globs } from '../globs.ts';
import { PatternSet } from '../regex/scanner.ts';
import { type Channel, type Miss } from './target.ts';
import type { ConditionTest } from './when.ts';
/** One condition of one rule. */
export interface Check<T = string> extends Condition<T> {
    rule: StreamRule;
}
/** The conditions that can apply to a channel. `patterns` are places in the matcher's list. */
export interface Checks {
    patterns: number[];
    queries: Check<AstQuery>[];
}
export interface MatcherOptions {
    parser: AstParser;
    conditions?: ReadonlyMap<string, ConditionTest>;
    /** The project root, which paths are taken from. */
    root: string;
}
/** A set of stream rules, compiled. It holds only caches, so any number of texts and sessions can share it. */
export declare class Matcher {
    readonly rules: StreamRule[];
    readonly root: string;
    readonly patterns: Check[];
    /** The rules that have a glob as a condition. */
    readonly fileRules: StreamRule[];
    readonly whenRules: StreamRule[];
    readonly conditions: MatcherOptions['conditions'];
    readonly globs: Globs;
    readonly ast: AstSearch;
    private builtSet?;
    /** One rule for each distinct combination of globs and scopes. */
    private samples?;
    private readonly selections;
    private readonly ownPaths;
    constructor(rules: readonly Rule[], { parser, root, conditions }: MatcherOptions);
    get set(): PatternSet;
    /** The conditions that can apply to a channel, whatever the file. */
    checksFor(channel: Channel): Checks;
    /** The conditions that apply to one file. Most files are alike in that, so each selection is made once. */
    checksForFile(channel: Channel, paths: readonly string[]): Checks;
    private select;
    /** The places of the channel's patterns that `keeps` accepts. */
    patternsFor(channel: Channel, keeps: (check: Check) => boolean): number[];
    rawPatternsFor(channel: Channel, keeps: (check: Check) => boolean): number[];
    /** Why a rule does not apply to a text about the file with these paths, if it does not. */
    missOf(rule: StreamRule, channel: Channel, paths: readonly string[]): Miss | undefined;
    /** The condition by which merely changing this file breaks the rule. */
    fileCondition(rule: StreamRule, channel: Channel, paths: readonly string[]): Condition | undefined;
    /** A rule has to quote what it bans, so writing the rule itself is no offence. */
    private isOwnFile;
}
