import type { Event } from '../events/event.ts';
import type { Finding } from './finding.ts';
import type { Wants } from './matches.ts';
import type { Rulebook } from './rulebook.ts';
/** For an event that has `pasts`: a call or a finish. */
export declare function unmetObligations(book: Rulebook, event: Event, wants?: Wants): Promise<Finding[]>;
