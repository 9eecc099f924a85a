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
    /** A subagent in its parent's project writes in its parent's. */
    worklog = new Worklog();
    sharesWorklog = false;
    outbox;
    /** Conditions that are not asked again, since that would stall every step. */
    setAside = new Set();
    /** Problems that showed only while judging. */
    lateProblems = [];
    /** How often each rule has fired, by its path. */
    fired = new Map();
    /** What `/omfg` has written, for undoing. */
    saved = [];
    constructor(agent) {
        this.agent = agent;
        this.outbox = new Outbox(agent);
    }
    replaceRules(rules) {
        this.rules = rules;
        this.setAside.clear();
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
