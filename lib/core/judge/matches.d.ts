/** What a rule's conditions find in one event that is new, before any question or obligation comes into it. */
import { type Condition } from '../conditions/kind.ts';
import type { Event } from '../events/event.ts';
import type { StreamRule } from '../rules/rule.ts';
import { type Finding } from './finding.ts';
import { type Batch, type Rulebook } from './rulebook.ts';
/** Lets a caller leave out rules, or single conditions, that it has no use for. */
export type Wants = (rule: StreamRule, condition: Condition) => boolean;
export declare function find(book: Rulebook, event: Event, batches: Batch[]): Promise<Finding[]>;
export declare function newMatches(book: Rulebook, event: Event, wants?: Wants): Promise<Finding[]>;
