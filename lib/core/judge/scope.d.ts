import type { Condition } from '../conditions/kind.ts';
import { type Channel, type Event, type Span } from '../events/event.ts';
import type { Globs } from '../globs.ts';
import type { EnforcedRule } from '../rules/rule.ts';
export type Miss = 'scope' | 'glob' | 'own file';
/** Whether the rule could apply to this channel, for some file. */
export declare function listensTo(rule: EnforcedRule, channel: Channel): boolean;
/** Whether any condition of the rule could hold for a call, if no more than its channel is known. */
export declare function mayApply(rule: EnforcedRule, channel: Channel): boolean;
/** Tells whether a match lies in a part of the event's text that its rule leaves alone. */
export declare function sparedTest(event: Event): (match: {
    rule: EnforcedRule;
    condition: Condition;
    span?: Span;
    within?: string;
}) => boolean;
export declare function missOf(rule: EnforcedRule, event: Event, globs: Globs): Miss | undefined;
