import { Turn } from '../../core/judge/turn.js';
import { Worklog } from '../../core/work/worklog.js';
import { Outbox } from './outbox.js';
/** What is kept for one agent. None of it has to outlive the process. */
export class SessionState {
    agent;
    /** Frozen at the first step. */
    rules;
    /** The turn's signal, which tells the agent loop's requests from all others. */
    signal;
    turn = new Turn();
    /** The agent that answers for this one's work: itself or, for a subagent in the same project, its parent's. */
    top = this;
    worklog = new Worklog();
    /** By folder: what has been read, and which of those are among `rules`. */
    packages = {
        read: new Map(),
        entered: new Set(),
    };
    /** For rules' questions: the answers so far, the verdicts still out, and the cost so far. */
    judging = {
        answers: new Map(),
        underWay: new Set(),
        cost: { requests: 0, inputTokens: 0, outputTokens: 0 },
    };
    outbox;
    /** Conditions that are not asked again, since that would stall every step. */
    setAside = new Set();
    /** Problems that showed only while judging. */
    lateProblems = [];
    /** How often each rule has fired, by its path. */
    fired = new Map();
    constructor(agent) {
        this.agent = agent;
        this.outbox = new Outbox(agent);
    }
    workFor({ top, worklog }) {
        this.top = top;
        this.worklog = worklog;
    }
    replaceRules(rules) {
        this.rules = rules;
        this.setAside.clear();
        this.packages.entered.clear();
        this.lateProblems.length = 0;
    }
}
/** A fork or a resumed session is a new agent, so it starts afresh. */
export class Sessions {
    states = new WeakMap();
    of(agent) {
        let state = this.states.get(agent);
        if (!state)
            this.states.set(agent, (state = new SessionState(agent)));
        return state;
    }
    /** The host can hold on to a disposed agent, through an idle connection for one. */
    forget(agent) {
        this.states.delete(agent);
    }
}
