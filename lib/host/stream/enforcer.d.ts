import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import { CallWatcher } from '../../core/match/call-watcher.ts';
import { type Finding, type Unjudged } from '../../core/match/finding.ts';
import type { Wants } from '../../core/match/text-watcher.ts';
import { type Action, type Violation } from '../../core/render/violations.ts';
import type { SessionRules } from '../../core/session-rules.ts';
import type { SessionState } from '../sessions.ts';
import type { Shared } from '../shared.ts';
/** What watching a reply and checking a call have in common, for one agent. */
export declare class Enforcer {
    readonly ctx: Context;
    readonly shared: Shared;
    readonly agent: Agent;
    readonly state: SessionState;
    readonly rules: SessionRules;
    constructor(ctx: Context, shared: Shared, agent: Agent, rules: SessionRules);
    readonly wants: Wants;
    watchCall(tool: string, wants?: Wants): CallWatcher;
    /** The findings that wait only for where the call's path really leads. */
    followLinks(call: CallWatcher): Promise<Finding[]>;
    /** `nearSecret`: a `redact` rule has matched in the same reply or call, and another rule's match may overlap it. */
    describe(finding: Finding, file: string | undefined, nearSecret: boolean): Promise<Violation>;
    announce(action: Action, violations: Violation[]): string;
    /** Queues a rule for the next request, unless it is queued already. */
    send(action: 'remind' | 'deny', violation: Violation): void;
    /** A rule that would have interrupted is used up. The web shows only messages, so it gets one, once a turn. */
    letThrough(violation: Violation): void;
    reportUnjudged(finding: Unjudged): void;
    tell(text: string, summary: string): void;
}
