import type { Event } from '../events/event.ts';
import { type Finding } from './finding.ts';
import { type Wants } from './matches.ts';
import type { Rulebook } from './rulebook.ts';
export type { Wants };
export declare function judge(book: Rulebook, event: Event, wants?: Wants): Promise<Finding[]>;
/** For the events of one call. A rule that has fired on a file is not tried on that file again. */
export declare function judgeAll(book: Rulebook, events: readonly Event[], wants?: (event: Event) => Wants, sift?: (findings: Finding[]) => Promise<Finding[]>): Promise<Finding[]>;
/** Each rule's first hit or, if it has none, its first failure. */
export declare function firstOfEachRule(findings: readonly Finding[]): Finding[];
