import type { Event } from '../events/event.ts';
import { type Finding } from './finding.ts';
/** The findings, less the matches that a comment in the file excuses. */
export declare function withoutExcused(event: Event, findings: Finding[]): Finding[];
