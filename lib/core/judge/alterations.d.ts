/** Judges `changed`. Matches are compared by their texts, in any order, and whatever a formatter has done to them. */
import type { Event } from '../events/event.ts';
import type { Finding } from './finding.ts';
import type { Count } from './removals.ts';
/** The old matches that a change alters or removes or, if there are none, the matches that the change adds. */
export declare function alterationsIn(count: Count, event: Event): Promise<Finding[]>;
