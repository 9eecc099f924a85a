import type { StreamRule } from '../rules/rule.ts';
import { type Finding } from './finding.ts';
import type { Matcher } from './matcher.ts';
import { type Outcome } from '../regex/scanner.ts';
import type { Channel } from './target.ts';
export declare function regexFindings(matcher: Matcher, channel: Channel, outcomes: readonly Outcome[], text: string): Finding[];
/** Every match of some patterns in a finished text. */
export declare function findPatterns(matcher: Matcher, channel: Channel, patterns: number[], text: string): Promise<Finding[]>;
/** Every match of the AST conditions that apply to this file, in its finished source. */
export declare function findQueries(matcher: Matcher, channel: Channel, paths: readonly string[], text: string, wants: (rule: StreamRule) => boolean): Promise<Finding[]>;
/** The rules that any write or edit of this file breaks. */
export declare function findFiles(matcher: Matcher, channel: Channel, paths: readonly string[]): Finding[];
/** Every finding in a finished text, where a watcher stops at each rule's first. `when` has not had its say. */
export declare function findAll(matcher: Matcher, channel: Channel, paths: readonly string[], text: string): Promise<Finding[]>;
/** The verdict on a text that is given without its call. Patterns for raw JSON are tried on the call that would carry it. */
export declare function judgeText(matcher: Matcher, channel: Channel, paths: readonly string[], text: string): Promise<Finding[]>;
