import { type Event } from '../events/event.ts';
import { type Wants } from '../judge/judge.ts';
import { type Violation } from '../judge/redact.ts';
import type { Rulebook } from '../judge/rulebook.ts';
import { type Changes } from './changes.ts';
/**
 * What git's changes leave owing, each under the first file among the targets that set it off. A change anywhere
 * in the project can settle it. No command is known to have run, so `requireCommand` is not judged, and neither is `requireRead`.
 */
export declare function owedByChanges(book: Rulebook, changes: Changes, branchesOf: Event['branchesOf'], wants?: Wants): Promise<Map<string, Violation[]>>;
