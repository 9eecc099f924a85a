import type { Agent } from '@deepseek-ai/dsh-agent';
import type { Snapshot } from '../../core/discovery/load.ts';
import { Turn } from '../../core/judge/turn.ts';
import type { Problem } from '../../core/problem.ts';
import type { Condition } from '../../core/conditions/kind.ts';
import type { SessionRules } from '../../core/session-rules.ts';
import { Worklog } from '../../core/work/worklog.ts';
import { Outbox } from './outbox.ts';
export type PackageRules = Pick<Snapshot, 'rules' | 'problems'>;
/** What is kept for one agent. None of it has to outlive the process. */
export declare class SessionState {
    readonly agent: Agent;
    /** Frozen at the first step. */
    rules?: SessionRules;
    /** The turn's signal, which tells the agent loop's requests from all others. */
    signal?: AbortSignal;
    turn: Turn;
    /** The agent that answers for this one's work: itself or, for a subagent in the same project, its parent's. */
    top: SessionState;
    worklog: Worklog;
    /** By folder: what has been read, and which of those are among `rules`. */
    readonly packages: {
        read: Map<string, Promise<PackageRules | undefined>>;
        entered: Set<string>;
    };
    /** For rules' questions: the answers so far, the verdicts still out, and the cost so far. */
    readonly judging: {
        answers: Map<string, boolean[]>;
        underWay: Set<Promise<unknown>>;
        cost: {
            requests: number;
            inputTokens: number;
            outputTokens: number;
        };
    };
    readonly outbox: Outbox;
    /** Conditions that are not asked again, since that would stall every step. */
    readonly setAside: Set<Condition<unknown>>;
    /** Problems that showed only while judging. */
    readonly lateProblems: Problem[];
    /** How often each rule has fired, by its path. */
    readonly fired: Map<string, number>;
    constructor(agent: Agent);
    workFor({ top, worklog }: SessionState): void;
    replaceRules(rules: SessionRules): void;
}
/** A fork or a resumed session is a new agent, so it starts afresh. */
export declare class Sessions {
    private readonly states;
    of(agent: Agent): SessionState;
    /** The host can hold on to a disposed agent, through an idle connection for one. */
    forget(agent: Agent): void;
}
