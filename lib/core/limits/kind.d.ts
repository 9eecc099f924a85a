import { type Message, type Text } from '../../messages/index.ts';
import type { ConditionKind } from '../conditions/kind.ts';
import type { Header, Key } from '../header/header.ts';
import type { Finding } from '../judge/finding.ts';
import type { Globs } from '../globs.ts';
import type { Package, EnforcedRule } from '../rules/rule.ts';
/** The value under a key that only narrows a rule. It is plain data, as a condition is. */
export interface Limit<T = unknown> {
    key: string;
    value: T;
    /** As people are shown it. */
    text: string;
}
/** How one such key is read and applied. */
export interface LimitKind<T = unknown> extends Key {
    /** The conditions that it can narrow, and their keys for a rule that has none of them. Default: all. */
    narrows?: {
        test(kind: ConditionKind): boolean;
        keys: Text;
    };
    /** It reports a value that it does not take, and then gives nothing. */
    read(header: Header): T | undefined;
    /** A package's value, as it has to be to mean the same from the project root. */
    inPackage?(value: T, home: Package): T;
    /**
     * `match`: it says what counts as a match, also in a file's old text and in what sets off an obligation.
     * `verdict`: it is about the circumstances, so it applies to what the rule has found in the end.
     */
    stage: 'match' | 'verdict';
    /** Of one rule's findings in one event, gives those that stand. It makes a failure of any that it cannot judge. */
    keep(value: T, findings: Finding[], globs: Globs): Finding[] | Promise<Finding[]>;
}
export declare const limitOf: <T>({ stream }: EnforcedRule, { key }: LimitKind<T>) => T | undefined;
/** The words under a key. If one is not `isSound`, there are none, since the rest would narrow the rule too far. */
export declare function readWords(header: Header, key: string, takes: Message, isSound: (word: string) => boolean): string[] | undefined;
export declare const unjudged: ({ rule, event, condition }: Finding, failure: Message) => Finding;
