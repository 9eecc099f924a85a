import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { ToolExecution } from '@deepseek-ai/dsh-tools';
import { type FileState } from '../../../core/events/files.ts';
import type { Workspace } from '../../../core/events/workspace.ts';
import { type Decision, type Moment } from '../../../core/judge/decide.ts';
import type { Wants } from '../../../core/judge/judge.ts';
import type { Violation } from '../../../core/judge/redact.ts';
import type { Rulebook } from '../../../core/judge/rulebook.ts';
import { type Response } from '../../../core/render/violations.ts';
import type { SessionRules } from '../../../core/session-rules.ts';
import type { SessionState } from '../../session/sessions.ts';
import type { Shared } from '../../shared.ts';
/** Gives the decision what it needs to know of one agent's session, and tells the model and the user what it was. */
export declare class Enforcer {
    readonly shared: Shared;
    readonly state: SessionState;
    readonly book: Rulebook;
    /** An enforcer lasts for one reply or one call, and so does this view of the files. */
    readonly workspace: Workspace;
    readonly ctx: Context;
    readonly rules: SessionRules;
    constructor(ctx: Context, shared: Shared, agent: Agent, rules: SessionRules);
    readonly wants: Wants;
    decide(violations: Violation[], moment: Moment): Decision;
    /** A file as it is on disk now, by its path from the root. */
    readonly stateOf: (path: string) => Promise<FileState>;
    /** Says what there is to say about an output that is not stopped. */
    letPass(decision: Decision): void;
    /** Gives the reason that the call's result is to carry. */
    deny(call: ToolExecution, response: Response, violations: Violation[]): string;
    /** Counts what happened, and tells the user and other plugins. */
    announce(response: Response | 'approved', violations: Violation[], summary?: string): string;
    tell(text: string, summary: string): void;
    reportUnjudged(violations: Violation[]): void;
    private isQueued;
    /** Announces one rule's violations, and queues the rule for the next request unless it is queued already. */
    send(response: Response, violations: Violation[]): void;
    /** The web shows only messages, so the user is told in one, once for each file in a turn. */
    private letThrough;
}
