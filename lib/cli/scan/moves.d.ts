import type { Sift } from '../../core/judge/finding.ts';
import { type Wants } from '../../core/judge/judge.ts';
import type { Rulebook } from '../../core/judge/rulebook.ts';
import { type Comparison } from './changes.ts';
import type { Reader } from './reader.ts';
/**
 * Gives a function for each file's findings in turn. The project's changes are read again, one file at a time,
 * and only once there is a match that may have moved.
 */
export declare function withoutMoved(book: Rulebook, targets: string[], comparison: Comparison, reader: Reader, wants?: Wants): Sift;
