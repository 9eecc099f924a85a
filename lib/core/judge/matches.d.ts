import type { Event } from '../events/event.ts';
import { type Wants } from './find.ts';
import { type Finding } from './finding.ts';
import { type Rulebook } from './rulebook.ts';
export type { Wants };
/** The matches that an event adds and, for the rules with `removed`, those that it takes away. */
export declare function newMatches(book: Rulebook, event: Event, wants?: Wants): Promise<Finding[]>;
