import { type Condition } from '../conditions/kind.ts';
import { type Event } from '../events/event.ts';
import type { EnforcedRule } from '../rules/rule.ts';
import { type Wants } from './find.ts';
import { type Finding, type Hit } from './finding.ts';
import type { Rulebook } from './rulebook.ts';
/** A `removed` with `before` stops no change. It is judged on what the changes add up to. */
export declare const isJudgedLate: (condition: Condition) => boolean;
/** A match that is moved out of the project is lost to the project. */
export declare const covers: (book: Rulebook, rule: EnforcedRule, event: Event, paths?: readonly string[]) => boolean;
/** Counts one condition's matches in the versions of a changed file. */
export declare class Count {
    failure?: Finding;
    private readonly book;
    private readonly condition;
    private readonly event;
    constructor(book: Rulebook, condition: Condition, event: Event);
    matchesIn(text: string | undefined, paths?: readonly string[]): Promise<Hit[]>;
    /** A match's text, less what the rule's `in` leaves out. */
    textOf(hit: Hit): Promise<string>;
    /** The matches before the change that this file answers for. After a rename, the new file does. */
    matchesBefore(): Promise<Hit[]>;
}
/** One finding for each match that a change takes out of its file. */
export declare function removalsIn(book: Rulebook, event: Event, wants?: Wants): Promise<Finding[]>;
/** The matches on lines that a change has brought into its file. Each may be where a removed match has gone. */
export declare function matchesGained(book: Rulebook, event: Event): Promise<Hit[]>;
