import { type Condition } from '../conditions/kind.ts';
import type { Event } from '../events/event.ts';
import type { StreamRule } from '../rules/rule.ts';
import { type Finding } from './finding.ts';
import { type Batch, type Rulebook } from './rulebook.ts';
/** Lets a caller leave out rules, or single conditions, that it has no use for. */
export type Wants = (rule: StreamRule, condition: Condition) => boolean;
export declare function find(book: Rulebook, event: Event, batches: Batch[]): Promise<Finding[]>;
export declare function judge(book: Rulebook, event: Event, wants?: Wants): Promise<Finding[]>;
/** For the events of one call. A rule that has fired on a file is not tried on that file again. */
export declare function judgeAll(book: Rulebook, events: readonly Event[], wants?: (event: Event) => Wants): Promise<Finding[]>;
/** Each rule's first hit or, if it has none, its first failure. */
export declare function firstOfEachRule(findings: readonly Finding[]): Finding[];
