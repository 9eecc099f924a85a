import type { Source } from '../rules/rule.ts';
import { type Finding } from './finding.ts';
import type { Matcher } from './matcher.ts';
import type { Channel } from './target.ts';
import type { Wants } from './text-watcher.ts';
/** A finished text, as a custom condition gets it. */
export interface ConditionInput {
    source: Source;
    tool?: string;
    /** From the project root. */
    path?: string;
    text: string;
}
/** `argument` comes from the rule's file, so it is untrusted. */
export type ConditionTest = (input: ConditionInput, argument: unknown) => boolean | Promise<boolean>;
export declare const NEEDS_SESSION = "it has a when condition, which only a plugin in a session can judge.";
export declare const notRegistered: (name: string) => string;
/** Such a rule has no verdict before its text is finished. */
export declare const waitsForEnd: ({ rule }: Finding) => boolean;
/** The findings in a finished text once `when` conditions have had their say. A rule may have nothing but those. */
export declare function applyWhen(matcher: Matcher, channel: Channel, paths: readonly string[], text: string, findings: Finding[], wants?: Wants): Promise<Finding[]>;
