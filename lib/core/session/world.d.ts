/** What passes between a session and its driver. */
import type { Event } from '../events/event.ts';
import type { Files } from '../events/files.ts';
import type { Heads } from '../git/heads.ts';
import type { StartGit } from '../git/repository.ts';
import type { Violation } from '../judge/redact.ts';
import type { Task } from '../problem.ts';
import type { Notice } from '../render/notices.ts';
import type { Work } from './state.ts';
/** One session's folder of stored files. Any method may throw. */
export interface Store {
    /** Where the user can find the stores of all sessions. */
    place: string;
    list(): string[];
    read(name: string): string;
    /** The file is replaced whole, or not at all. */
    write(name: string, text: string): void;
    remove(name: string): void;
    /** Moves the store's files out of the way, so that the store is empty and nothing is destroyed. */
    setAside(): void;
}
/** All that a session can reach. It does without any part that is missing. */
export interface World {
    /** The project's root. */
    root: string;
    /** The files, as a call in this folder would find them. */
    filesIn?(cwd: string): Files | undefined;
    /** For a recording: the project as it is today. It stands in for the scripts and folders that are not recorded. */
    today?: Files;
    git?: StartGit;
    /** What is known of the branches where there is no git, as in a recording. */
    heads?: Heads;
    /** Whether each step has a new session, which remembers nothing of the steps before. */
    isForgetful?: boolean;
    /** Where the state is kept, so that it outlasts the process. */
    store?: Store;
    /**
     * The edits that have run on files whose text is unknown, as in a recording. Their old and new texts show moved
     * lines.
     */
    fragments?: readonly Event[];
    /** The changes of the call that has just run, as the call's arguments give them. */
    latestEdits?: readonly Event[];
    /** Puts a rule's question to a model, and passes the number of tokens used to `count`. */
    askModel?(request: string, signal: AbortSignal, count: (input: number, output: number) => void): Promise<string>;
    /** The signal that aborts when the user cancels the turn that is under way. */
    turnSignal?(): AbortSignal | undefined;
    /** The signal that aborts when the driver shuts down. */
    stopSignal?(): AbortSignal | undefined;
    /** The work of other sessions in the same project, so that no change is blamed on two of them. */
    neighbours?(): Work[];
    /** The stored work of the project's sessions in other processes, if they have taken a step since this time. */
    othersWorkSince?(milliseconds: number): Work[];
    /** Receives a fault in our own code. Without this member the fault is thrown. */
    fault?(task: Task, error: unknown): void;
}
export interface Call {
    /** No other call of the session has this id. */
    id: string;
    tool: string;
    args: unknown;
    /** The folder that relative paths are taken from. Default: the project's root. */
    cwd?: string;
    /** The id of the program that makes this call, as in Code Mode. */
    program?: string;
    /** The tool may change another file than the call names, so all files are looked at afterwards. */
    mayStray?: boolean;
    /** The driver has called `beginReply` for this call's reply. Otherwise the call counts as a reply of its own. */
    isInReply?: boolean;
}
/**
 * For a command line, `passed` and `failed` are its exit status, and `ended` is for one that gave none.
 * `running`: the call goes on in the background. `refused`: it did not run.
 */
export type CallOutcome = 'passed' | 'failed' | 'ended' | 'running' | 'refused';
/** The background work that a model is waiting for, in an agent whose model waits by stopping and is woken later. */
export type Awaited = 'commands' | 'subagents';
/** What the driver is to do. `wait`: let the model stop but keep its turn open, as work under way may meet the rules. */
export interface Ruling {
    verdict: 'allow' | 'deny' | 'ask' | 'interrupt' | 'send-back' | 'wait' | 'fail';
    /** The reason for any verdict but `allow` and `wait`. `reasonToGive` puts it into words. */
    cause?: Notice;
    /** What else the model and the user are to be told. */
    notices: Notice[];
    /** All that the rules found, whatever is done about it. */
    violations: Violation[];
    /** The output that was judged. */
    events: readonly Event[];
}
