import type { Sift } from '../judge/finding.ts';
import { type Wants } from '../judge/judge.ts';
import type { Rulebook } from '../judge/rulebook.ts';
import { type Changes } from './changes.ts';
/**
 * Gives a function for each file's findings in turn. The project's changes are read again, one file at a time,
 * and only once there is a match that may have moved.
 */
export declare function withoutMoved(book: Rulebook, changes: Changes, wants?: Wants): Sift;
