import type { Condition } from '../conditions/kind.ts';
import type { Event } from '../events/event.ts';
import type { EnforcedRule } from '../rules/rule.ts';
import { type Finding } from './finding.ts';
import type { Batch, Rulebook } from './rulebook.ts';
/** Lets a caller leave out rules, or single conditions, that it has no use for. */
export type Wants = (rule: EnforcedRule, condition: Condition) => boolean;
export declare function find(book: Rulebook, event: Event, batches: Batch[]): Promise<Finding[]>;
/** The same, less the matches that a rule's `in` leaves out. */
export declare function findInParts(book: Rulebook, event: Event, batches: Batch[]): Promise<Finding[]>;
