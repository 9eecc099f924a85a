import type { Event, Span } from '../events/event.ts';
import { type Exception } from '../events/exceptions.ts';
import { type Finding, type Hit } from './finding.ts';
/** The line on which a match starts, white space aside. */
export declare const lineOfHit: (hit: Hit) => Span | undefined;
/** The matches that a comment in the file excuses, each with its comment. */
export declare function excusedAmong(event: Event, findings: Finding[]): Map<Finding, Exception>;
/** The matches that were excused before a change, less those whose comment the change removes. */
export declare function stillExcused(excused: Map<Finding, Exception>, before: string, after: string): Finding[];
