/**
 * An agent that calls us through hooks. Its folder translates between its own messages and the types below, and
 * holds no rule logic.
 */
import type { Call, CallOutcome } from '../session/world.ts';
import type { Arguments } from '../tools/tool.ts';
export declare const AGENT_NAMES: readonly ['claude', 'codex', 'gemini'];
export type AgentName = (typeof AGENT_NAMES)[number];
/** A call that is about to run. Its tool and arguments are in dsh's terms, and its id need only lead to its end. */
export interface CallStart extends Pick<Call, 'id' | 'tool' | 'args' | 'cwd' | 'program' | 'mayStray'> {
    moment: 'before';
    /** Differs from one reply of the model to the next. An agent that sends a `reply` event leaves it out. */
    reply?: string;
    /** The agent starts no other call until this one is over. */
    runsAlone?: boolean;
    /** If the agent reports no end for this call, the call is still running. Any other such call did not run. */
    mayOutlive?: boolean;
    /** A program may catch a denial and keep its reason from the model, so the rules are sent as context too. */
    mayHideReason?: boolean;
    /** The id of an earlier call that never runs itself, because this one does its work. */
    replaces?: string;
}
export interface CallEnd {
    moment: 'after';
    id: string;
    outcome: CallOutcome;
    /** What a command line printed. */
    output?: string;
    /** For a call that is `running`, the agent's name for its background job. */
    job?: string;
    /** Where that job's output goes. */
    outputFile?: string;
    /** The background jobs that the call's result shows to have ended. */
    endedJobs?: {
        job: string;
        outcome: CallOutcome;
    }[];
}
/** The model is about to be asked for a reply, and will see all that it has been sent. */
export interface ReplyStart {
    moment: 'reply';
    /** For an agent that reports no compaction: a digest of how the conversation opens, which a compaction changes. */
    opening?: string;
    /** For an agent that reports no subagent's end: none is at work now. */
    endsSubagents?: boolean;
}
export interface Stop {
    moment: 'stop';
    lastReply: string;
    /** What is still running, in an agent whose model waits by stopping. */
    background?: {
        jobs: string[];
        hasSubagent: boolean;
        readOutput(file: string): string | undefined;
    };
}
export type HookMoment = 
/** `fresh`: the model's context is new, or has been compacted. `resumed`: an earlier process left the context. */
{
    moment: 'start';
    context: 'fresh' | 'resumed';
}
/** `turn` is the agent's id for the turn, by which a message in the middle of a turn starts no new one. */
 | {
    moment: 'prompt';
    text: string;
    turn?: string;
} | ReplyStart | CallStart | CallEnd
/** The model is woken with the news that a background job has ended. */
 | {
    moment: 'job-end';
    job: string;
    outcome: CallOutcome;
    output?: string;
    turn?: string;
} | Stop;
export type HookEvent = HookMoment & {
    /** The agent's id for the session. A subagent has its parent's. */
    session: string;
    /** The folder that the agent was started in, as far as the event shows that. */
    startFolder: string;
    subagent?: {
        id: string;
        preset?: string;
    };
    /** The payload holds an id or a time, so the same payload again is the same event again. */
    isUnique: boolean;
    /** What the answer can carry to the model. `last`: no later hook comes before the model's next reply. */
    takesContext: 'no' | 'yes' | 'last';
    /** At a start, whether the model has this text already, as a subagent that is forked from its parent may. */
    inherits?(text: string): boolean;
    /** What the agent's own record shows of a call whose end no hook has reported. `reply` is the call's own. */
    recordedEnd?(id: string, reply?: string): Pick<CallEnd, 'outcome' | 'output'> | undefined;
};
export interface HookAnswer {
    /** `deny` and `ask` are for a call, and `send-back` is for a model that wants to stop. */
    decision?: {
        verdict: 'deny' | 'ask' | 'send-back';
        reason: string;
    };
    /** Text for the model. */
    context?: string;
    forUser?: string;
    /** Why the turn is to end now, where the agent can end it. */
    endsTurn?: string;
}
/** A test runner sums up at the end, so this much of a long output's tail is read. */
export declare const MAX_OUTPUT_BYTES: number;
/** What reading an event may look at, besides the payload. */
export interface Lookups {
    env: Readonly<Record<string, string | undefined>>;
    /** At most the last `maxBytes` of a file, or nothing if it cannot be read. */
    tailOf(path: string, maxBytes: number): string | undefined;
}
export interface HookedAgent {
    name: AgentName;
    /** As its makers write it. */
    title: string;
    /** Whether a hook can have the user asked about a call. */
    canAsk: boolean;
    /** The agent does not heed `endsTurn`, so nobody is told that the turn has ended. */
    cannotEndTurn?: boolean;
    /** How many characters of context one hook can hand over whole. */
    maxContext: number;
    /** How many hooks run at a start, each of which hands over one part of the rules. */
    startHooks: number;
    /** The answer to a `reply` event adds context to that one request. So the rules block goes with each request. */
    editsRequests?: boolean;
    /** The folders of rules that the agent gives to the model by itself, from the project's root or from `~`. */
    ownRuleFolders: string[];
    /** Nothing for an event that we have no use for, or that another agent has sent. Throws if a needed field is unusable. */
    read(payload: Arguments, lookups: Lookups): HookEvent | undefined;
    /** The JSON that tells the agent what the answer says. */
    write(answer: HookAnswer, payload: Arguments): object;
}
