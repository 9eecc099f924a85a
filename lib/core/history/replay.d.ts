/** How often rules would have fired in recorded sessions. */
import { type Text } from '../../messages/index.ts';
import type { AstParser } from '../conditions/ast/parser.ts';
import type { Config } from '../config.ts';
import type { Files } from '../events/files.ts';
import { Rulebook } from '../judge/rulebook.ts';
import { type Rule, type EnforcedRule } from '../rules/rule.ts';
import { WORDS } from '../scan/samples.ts';
import { type RecordedSessions, Tally } from './tally.ts';
export interface ShownHit {
    session: string;
    /** The line of the session's file, from 1. */
    line?: number;
    date?: string;
    tool?: string;
    file?: string;
    command?: string;
    /** What matched and where, in one line. */
    text: string;
    [WORDS]: Text;
    excerpt: string[];
}
export interface RuleHits {
    name: string;
    path: string;
    /** How many calls, replies and turns match, whatever the repeat mode. */
    hits: number;
    sessions: number;
    /** How many calls, replies and turns got no verdict, as under a rule with a question. */
    unjudged: number;
    /**
     * How many replies the rule interrupted at the time. What matched was never stored, so those cannot be judged
     * again.
     */
    cutOff: number;
    samples: ShownHit[];
}
export interface Replay {
    rules: RuleHits[];
    /** `unreadCalls` were made, or may have been, but their record does not show with what. */
    summary: Tally['summary'] & {
        unreadCalls: number;
        skipped?: number;
        unreadable?: number;
    };
}
export interface ReplayOptions {
    /** All of the project's rules, which say what is secret. */
    book: Rulebook;
    parser: AstParser;
    config: Config;
    /** The project's files, for its scripts and packages. */
    today?: Files;
    since?: number;
    maxSamples?: number;
}
/**
 * The tried rules, each turned on, and a rulebook of them. The book also has the rules with `redact` from `all`, so
 * that secrets stay hidden.
 */
export declare function turnedOn(tried: readonly Rule[], all: Rulebook, parser: AstParser): {
    rules: EnforcedRule[];
    book: Rulebook;
};
/** Plays each session under the tried rules. In the result, the rule with the most hits comes first. */
export declare function replaySessions(tried: readonly Rule[], sessions: RecordedSessions, options: ReplayOptions): Promise<Replay>;
