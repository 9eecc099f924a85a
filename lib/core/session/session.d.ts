/**
 * One agent's session under a set of rules. A driver tells it what the agent does, and it returns what is to be
 * done; the driver then does that. dsh, `replay`, `test` and `steps` examples are all drivers.
 * docs/architecture.md follows one turn through it.
 */
import { type Event } from '../events/event.ts';
import { type Violation } from '../judge/redact.ts';
import type { Notice } from '../render/notices.ts';
import type { Rule } from '../rules/rule.ts';
import { type Sample } from '../tools/sample.ts';
import { type CallRuling } from './before.ts';
import { type Utterance } from './given.ts';
import { type LoadOptions } from './keeper.ts';
import { type ReplyWatch } from './reply.ts';
import type { Rules } from './rules.ts';
import { type State } from './state.ts';
import type { Awaited, Call, CallOutcome, Ruling, World } from './world.ts';
interface SessionOptions {
    /** The state that an earlier `Session` left. */
    state?: State;
    /** What `agents` keys are matched against: `main` or `sub`, and the agent's preset. */
    agent?: string[];
    /** For a subagent, the session that answers for its work. */
    parent?: Session;
}
export declare class Session {
    readonly state: State;
    private readonly context;
    /** Stores the state. A subagent uses its parent's keeper, as the two share their work. */
    private readonly keeper;
    constructor(rules: Rules, world: World, { state, agent, parent }?: SessionOptions);
    /** Loads the stored state as it is, with any calls that were under way. From now on only `save` stores the state. */
    load(options?: LoadOptions): Promise<Notice[]>;
    /**
     * Loads the stored state in a driver that has started anew, and settles any calls that were cut off. Stores
     * nothing.
     */
    start(options?: LoadOptions): Promise<Notice[]>;
    /** The agent has started anew, so its last turn is over, and so are the calls that were under way. */
    restart(): Promise<Notice[]>;
    /** Stores the whole state, for a later process to `load`. Gives false if the state could not be stored. */
    save(): boolean;
    /** This agent's rules, including those of the packages that its calls have touched. */
    get rules(): ReturnType<Rules['forAgent']>;
    /** The agent has been given a task, by the user or by its parent. */
    beginTurn(): void;
    /**
     * The model is asked for a reply, so it has now seen all that it was sent. A driver that can read the model's
     * context passes it as `conversation`. That replaces what the session remembers, as after a compaction.
     */
    beginReply(conversation?: readonly Utterance[]): void;
    /** The notice to end the turn with, once too many of its calls have been denied. */
    tooManyDenials(): Notice | undefined;
    /** Watches a reply as it streams, for what enforced rules ban. */
    watchReply(cwd?: string): ReplyWatch | undefined;
    /** Watches a reply as it streams, for a change to a file whose path rules the model has not seen. */
    watchPaths(cwd?: string): ReplyWatch | undefined;
    /** Judges the finished prose of a reply, for a driver that does not see replies stream. */
    prose(blocks: {
        text?: string;
        thinking?: string;
    }): Promise<Ruling>;
    /** Allows a call, denies it, or has the driver ask the user. */
    before(call: Call): Promise<CallRuling>;
    /** The user was to be asked about a call, and has not approved it. */
    refuse({ decision }: CallRuling, why: 'rejected' | 'nobody-to-ask'): Ruling;
    /** The call is about to run, with the user's approval if it needed that. */
    begin(ruling: CallRuling): Promise<Notice[]>;
    /**
     * The call has returned, and `output` is what a command line printed. For a call that is `running`, the driver
     * calls this again when its job ends.
     */
    after(id: string, outcome: CallOutcome, output?: string): Promise<Notice[]>;
    /** How many files that rules cover have changed since this call began, leaving out those that `abandon` judges. */
    countUnnamedChanges(id: string): Promise<number>;
    /** The call has begun, but the driver will never learn whether it ran. The user may have worked meanwhile. */
    abandon(id: string): Promise<Notice[]>;
    /**
     * The model wants to end its turn with the words `lastReply`. It is allowed to, is sent back, or the turn fails.
     * A subagent is never held.
     */
    finish(lastReply?: string, awaited?: Awaited): Promise<Ruling>;
    /**
     * Tells what has become of the debts that the user was told of. A driver that draws cards calls this before each
     * reply, and with `isFinish` once the model may stop.
     */
    settle({ isFinish }?: {
        isFinish?: boolean | undefined;
    }): Promise<Notice[]>;
    /** The turn is over, however it ended. What a subagent does from now on belongs to its parent's next turn. */
    endTurn(): void;
    private closeTurn;
    private stopSuspectingJobs;
    /** The reminders that were waiting for a model's answer, once the answers have come. */
    lateNotices(): Promise<Notice[]>;
    /** All that is owed now, whether it is due at the finish or before some command. */
    owed(): Promise<Violation[]>;
    /**
     * Releases all that is owed under the rule of this name, or under every rule. Gives no notice if nothing was owed.
     */
    forgive(name?: string): Promise<Notice[]>;
    /**
     * Judges a sample as if it were the agent's next output. Gives every match, and each obligation that would be set
     * off. `excused` are the rules with a match that an exception covers.
     */
    preview(sample: Sample, cwd?: string): Promise<{
        events: [Event, ...Event[]];
        violations: Violation[];
        excused: Set<Rule>;
    }>;
    /** The rules have been replaced, so what went wrong with the old ones no longer counts. */
    forgetProblems(): void;
}
export {};
