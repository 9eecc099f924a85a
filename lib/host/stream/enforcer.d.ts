import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { Workspace } from '../../core/events/workspace.ts';
import { type Decision, type Moment } from '../../core/judge/decide.ts';
import type { Wants } from '../../core/judge/judge.ts';
import type { Violation } from '../../core/judge/redact.ts';
import type { Rulebook } from '../../core/judge/rulebook.ts';
import { type Response } from '../../core/render/violations.ts';
import type { SessionRules } from '../../core/session-rules.ts';
import type { SessionState } from '../sessions.ts';
import type { Shared } from '../shared.ts';
/** Gives the decision what it needs to know of one agent's session, and tells the model and the user what it was. */
export declare class Enforcer {
    readonly shared: Shared;
    readonly state: SessionState;
    readonly book: Rulebook;
    /** An enforcer lasts for one reply or one call, and so does this view of the files. */
    readonly workspace: Workspace;
    private readonly ctx;
    private readonly rules;
    constructor(ctx: Context, shared: Shared, agent: Agent, rules: SessionRules);
    readonly wants: Wants;
    decide(violations: Violation[], moment: Moment): Decision;
    /** Carries out the part of a decision that stops nothing. */
    mention(decision: Decision): void;
    announce(action: Response, violations: Violation[]): string;
    /** Queues a rule for the next request, unless it is queued already. */
    send(action: 'remind' | 'deny', violation: Violation): void;
    tell(text: string, summary: string): void;
    /** The web shows only messages, so the user is told in one, once a turn. */
    private letThrough;
    private reportUnjudged;
}
