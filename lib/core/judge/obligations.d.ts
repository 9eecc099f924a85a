import type { Event } from '../events/event.ts';
import type { StreamRule } from '../rules/rule.ts';
import type { Finding } from './finding.ts';
import { type Wants } from './matches.ts';
import type { Rulebook } from './rulebook.ts';
/** A rule's other conditions set off its obligations or, if it has none, any change to a file that it covers. */
export declare const isSetOffByAnyChange: ({ stream }: StreamRule) => boolean;
/** For an event that has `pasts`: a command line or a finish. */
export declare function unmetObligations(book: Rulebook, event: Event, wants?: Wants): Promise<Finding[]>;
