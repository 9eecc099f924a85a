import { type Tree } from './tree.ts';
/** What is left of a pattern to match: `node`, of which `done` items or rounds are behind us, and then `rest`. */
export interface Thread {
    id: number;
    node: Tree;
    done: number;
    rest: Thread | undefined;
    /** Threads of one family differ only in a repeat's count, and the highest rank matches all that the others do. */
    family: string | undefined;
    rank: number;
    /** The threads that this one turns into without reading a character. */
    forks: Thread[] | undefined;
}
/** A match, whatever follows. */
export declare const MATCHED: Thread;
/** The end of a lookbehind's body, which counts only at the position where it is reached. */
export declare const ARRIVED: Thread;
/** A thread whose fate depends on a character that is not there yet. */
export declare const UNDECIDED: Thread;
/** A nondeterministic automaton, unfolded as the text needs it, so that `{10000}` costs nothing in advance. */
export declare class Threads {
    private readonly known;
    private readonly firstIds;
    private readonly newId;
    constructor(newId: () => number);
    of(node: Tree, rest: Thread, done?: number): Thread;
    forksOf(thread: Thread): Thread[];
    private unfold;
    private assignFamily;
}
