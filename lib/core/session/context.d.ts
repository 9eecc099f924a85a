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
/** What the parts of one agent's session share. Everything here but `state` is a cache or a queue. */
export declare class Context {
    readonly rules: Rules;
    readonly world: World;
    readonly state: State;
    readonly agent: string[];
    /** The context of the agent that answers for this one's work: itself or, for a subagent, its parent's. */
    readonly top: Context;
    readonly worktrees: Worktrees;
    /** Answers to questions that only reminders wait for. */
    readonly lateAnswers: Set<Promise<unknown>>;
    /** The last look at what jobs have changed. The next look waits for it. */
    catchingUp: Promise<unknown>;
    private readonly notices;
    /** By the root of each worktree. */
    private readonly checkouts;
    constructor(rules: Rules, world: World, state: State, agent: string[], parent?: Context);
    get book(): Rulebook;
    /** A subagent's changes count for its parent, which may have other rules. */
    get books(): Rulebook[];
    get work(): Work;
    /** The watches of this session, and of the other sessions in the project. */
    get openWatches(): Watch[];
    get defaults(): Config['ttsr'];
    /** The conditions that replies and calls are judged by. */
    readonly wants: Wants;
    /** What a match of the rule in a call leads to. */
    actionOf(rule: EnforcedRule): Action;
    readonly blocks: (rule: EnforcedRule) => boolean;
    /** A model must not be able to excuse itself from a rule that blocks or asks. */
    readonly exceptions: ExceptionPolicy;
    /** A view of the files for one reply or one call. It remembers what the calls judged so far will leave. */
    workspaceIn(cwd?: string): Workspace;
    /** Absent if the world has no files. */
    checkoutOf({ root }: Worktree): Checkout | undefined;
    /** The files that were read are let go, and a git that has failed is tried again. */
    forgetFiles(): void;
    enter(paths: string[]): Promise<void>;
    tell(notice: Notice): void;
    private noteSent;
    /** Tells of each topic once in a session. */
    noteOnce(note: Note): void;
    /** True the first time in a turn that it is asked about these words. */
    isNews(...topic: (string | undefined)[]): boolean;
    /** Hands over the notices that have gathered. */
    takeNotices(): Notice[];
    ruling(verdict: Ruling['verdict'], cause?: Notice, about?: Partial<Ruling>): Ruling;
    fault(task: Task, error: unknown): void;
}
