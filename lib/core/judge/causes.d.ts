import type { Event } from '../events/event.ts';
import { type Deed, type Past } from '../events/past.ts';
import { type Part } from '../languages/parts.ts';
import type { EnforcedRule } from '../rules/rule.ts';
import type { Finding } from './finding.ts';
import type { Rulebook } from './rulebook.ts';
/** A rule's other conditions set off its obligations or, if it has none, any change to a file that it covers. */
export declare const isSetOffByAnyChange: ({ stream }: EnforcedRule) => boolean;
export declare const isSetOffByAlterations: ({ stream }: EnforcedRule) => boolean;
/** A file that only a formatter has changed owes nothing, and settles nothing. Emptying a file is no formatting. */
export declare const isOnlyFormatted: (event: Event) => boolean;
/** Whether a change may alter one of these parts of its file. It may if its texts are unknown, or it is a rename. */
export declare function mayAlter(book: Rulebook, event: Event, parts: readonly Part[]): Promise<boolean>;
/** The deeds that set off a rule's obligations, and what could not be judged on the way. */
export declare function causesOf(book: Rulebook, rule: EnforcedRule, { deeds, forgiven }: Past): Promise<{
    causes: Deed[];
    failures: Finding[];
}>;
