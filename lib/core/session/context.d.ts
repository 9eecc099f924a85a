import type { Config } from '../config.ts';
import { type ExceptionPolicy } from '../events/exceptions.ts';
import { Workspace } from '../events/workspace.ts';
import { type Worktree, Worktrees } from '../git/worktrees.ts';
import type { Wants } from '../judge/judge.ts';
import type { Rulebook } from '../judge/rulebook.ts';
import type { Task } from '../problem.ts';
import { type Note, type Notice } from '../render/notices.ts';
import type { Action, EnforcedRule } from '../rules/rule.ts';
import { Checkout } from '../work/checkout.ts';
import type { Rules } from './rules.ts';
import { type State, type Watch, type Work } from './state.ts';
import type { Ruling, World } from './world.ts';
/** What the parts of one agent's session share. Only `state` needs storing: the rest is given, a cache or a queue. */
export declare class Context {
    readonly rules: Rules;
    readonly world: World;
    readonly state: State;
    readonly agent: string[];
    /** The context of the agent that answers for this one's work: itself or, for a subagent, its parent's. */
    readonly top: Context;
    readonly worktrees: Worktrees;
    /** The pending answers to questions of rules that only remind. No call waits for these answers. */
    readonly lateAnswers: Set<Promise<unknown>>;
    /** The last look at what jobs have changed. The next look waits for it. */
    catchingUp: Promise<unknown>;
    private readonly notices;
    /** Each worktree's checkout, by the worktree's root. */
    private readonly checkouts;
    constructor(rules: Rules, world: World, state: State, agent: string[], parent?: Context);
    get book(): Rulebook;
    /** This agent's rulebook and its parent's, since a subagent's changes also count under the parent's rules. */
    get books(): Rulebook[];
    get work(): Work;
    /** The watches of this session, and of the other sessions in the project. */
    get openWatches(): Watch[];
    get defaults(): Config['ttsr'];
    /** Picks the conditions that replies and calls are judged by: all but those that are judged late or have hung. */
    readonly wants: Wants;
    /** What a match of the rule in a call leads to. */
    actionOf(rule: EnforcedRule): Action;
    readonly blocks: (rule: EnforcedRule) => boolean;
    /** A model must not be able to excuse itself from a rule that blocks or asks. */
    readonly exceptions: ExceptionPolicy;
    /** A view of the files for one reply or one call. It remembers what the calls judged so far will leave. */
    workspaceIn(cwd?: string): Workspace;
    /** Gives nothing if the world has no files. */
    checkoutOf({ root }: Worktree): Checkout | undefined;
    /** Drops the cached files, and lets a git that has failed be tried again. */
    forgetFiles(): void;
    enter(paths: string[]): Promise<void>;
    tell(notice: Notice): void;
    private noteSent;
    /** Tells of each topic once in a session. */
    noteOnce(note: Note): void;
    /** Whether this topic comes up for the first time in the turn. Asking marks the topic as said. */
    isNews(...topic: (string | undefined)[]): boolean;
    /** Hands over the notices that have gathered. */
    takeNotices(): Notice[];
    ruling(verdict: Ruling['verdict'], cause?: Notice, about?: Partial<Ruling>): Ruling;
    fault(task: Task, error: unknown): void;
}
