import { type Event } from '../../core/events/event.ts';
import { type Wants } from '../../core/judge/judge.ts';
import { type Violation } from '../../core/judge/redact.ts';
import type { Rulebook } from '../../core/judge/rulebook.ts';
import { type Comparison } from './changes.ts';
import type { Reader } from './reader.ts';
/**
 * What git's changes leave owing, each under the first file among the targets that set it off. A change anywhere
 * in the project can settle it. No command is known to have run, so `requireCommand` is not judged, and neither is `requireRead`.
 */
export declare function owedByChanges(book: Rulebook, targets: string[], comparison: Comparison, reader: Reader, branchesOf: Event['branchesOf'], wants?: Wants): Promise<Map<string, Violation[]>>;
