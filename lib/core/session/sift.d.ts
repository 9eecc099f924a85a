import type { Event } from '../events/event.ts';
import type { Finding } from '../judge/finding.ts';
import type { Context } from './context.ts';
/** Leaves out the findings on calls that the session's earlier work shows to be no offence. */
export declare function sift(context: Context, findings: Finding[], _output: readonly Event[]): Promise<Finding[]>;
