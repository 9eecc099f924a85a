import type { Event } from '../events/event.ts';
import type { EnforcedRule } from '../rules/rule.ts';
import { type Finding } from './finding.ts';
import { type Wants } from './matches.ts';
import type { Rulebook } from './rulebook.ts';
export type { Wants };
export declare function judge(book: Rulebook, event: Event, wants?: Wants): Promise<Finding[]>;
/** The rules that allow a change whatever it holds, because of the branch that it is on or the command that made it. */
export declare function rulesAllowing(book: Rulebook, event: Event): Promise<EnforcedRule[]>;
/** For the events of one call. A rule that has fired on a file is not tried on that file again. */
export declare function judgeAll(book: Rulebook, events: readonly Event[], wants?: (event: Event) => Wants, sift?: (findings: Finding[]) => Promise<Finding[]>): Promise<Finding[]>;
/** Each rule's first hit or, if it has none, its first failure. Where one command owes several things, all stay. */
export declare function firstOfEachRule(findings: readonly Finding[]): Finding[];
