import type { Condition, Tester, Toolkit } from '../conditions/kind.ts';
import { type Channel, type Event } from '../events/event.ts';
import { Globs } from '../globs.ts';
import { type Problem } from '../problem.ts';
import { type Rule, type EnforcedRule } from '../rules/rule.ts';
import { type Miss } from './scope.ts';
/** Conditions of one kind, which are tested together. */
export interface Batch {
    tester: Tester;
    conditions: Condition[];
}
/**
 * A set of enforced rules, compiled. It says which conditions to test on an event, less those with a role.
 * It holds nothing but caches, so any number of sessions can share it.
 */
export declare class Rulebook {
    readonly rules: EnforcedRule[];
    /** The rules that have `in`, a limit, or a condition with a role. None has a verdict before its text is finished. */
    readonly deferred: ReadonlySet<EnforcedRule>;
    readonly asking: ReadonlySet<EnforcedRule>;
    readonly obliging: ReadonlySet<EnforcedRule>;
    /** The rules with a key that only narrows them, such as `branch`. */
    readonly limited: EnforcedRule[];
    /** The conditions under `removed`. No batch for an event holds them. */
    readonly removals: Condition[];
    /** The rules with `redact`. */
    readonly secretRules: EnforcedRule[];
    /** The rules that are worth a look at the work tree. The built-in ones that nobody has chosen are not. */
    readonly fileRules: EnforcedRule[];
    readonly root: string;
    readonly parser: Toolkit['parser'];
    readonly globs: Globs;
    private readonly owners;
    private readonly compiled;
    private readonly hasPathConditions;
    /** One rule for each distinct way of choosing events. */
    private representatives?;
    private readonly selections;
    private readonly ownPaths;
    constructor(rules: readonly Rule[], root: string, toolkit: Toolkit);
    ruleOf(condition: Condition): EnforcedRule;
    testerOf(condition: Condition): Tester;
    /** Why a rule cannot be judged here, whatever the event. */
    obstaclesTo({ path, stream }: EnforcedRule): Problem[];
    /** What may apply to a channel, whatever its file turns out to be. */
    forChannel(channel: Channel): Batch[];
    /** What applies to an event. Most files are alike in that, so each selection is made once. */
    forEvent(event: Event): Batch[];
    /** What finds secrets. A secret is one wherever it stands, so scopes and globs do not count. */
    forSecrets(channel: Channel): Batch[];
    /** The conditions that are about paths, for the rules whose globs cover the event's file. */
    forPaths(event: Event): Batch[];
    /** Whether a change to this file could matter to one of `fileRules`. */
    watchesFile(path: string): boolean;
    /** Whether some rule has to know that this file has been read. */
    wantsRead(path: string): boolean;
    /** Whether a rule that is about paths or removals might cover a file in this folder. */
    readonly mattersBelow: (folder: string) => boolean;
    missOf(rule: EnforcedRule, event: Event): Miss | undefined;
    private select;
    private batches;
    /** A rule has to quote what it bans, so writing the rule itself is no offence. */
    private isOwnFile;
}
/** The batches, less the conditions that `keeps` turns down. One that loses none stays the same object, for the testers' caches. */
export declare const only: (batches: Batch[], keeps: (condition: Condition) => boolean) => Batch[];
