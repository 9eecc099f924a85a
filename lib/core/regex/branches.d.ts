import { type Thread, Threads } from './threads.ts';
/** A lookaround that the text has not settled yet. It holds if one of its branches matches or, negated, if none does. */
export interface Guard {
    id: number;
    negate: boolean;
    branches: Branch[];
}
/** A thread that counts only if all of its guards turn out to hold. */
export interface GuardedThread {
    id: number;
    thread: Thread;
    guards: Guard[];
}
export type Branch = Thread | GuardedThread;
export declare const NO_GUARDS: Guard[];
export declare function idsOf(items: {
    id: number;
}[]): string;
export declare const hasMatched: (branches: Branch[]) => boolean;
/** Gives equal branches and guards one identity, so that the automaton's states recur. */
export declare class Branches {
    readonly threads: Threads;
    private readonly guarded;
    private readonly guards;
    private readonly newId;
    constructor(newId: () => number);
    branch(thread: Thread, guards: Guard[]): Branch;
    /** The guard, or its value if that is settled. */
    guard(negate: boolean, branches: Branch[]): Guard | boolean;
}
/** Sorted, and without the branches that another makes redundant. */
export declare function simplify(branches: Branch[]): Branch[];
