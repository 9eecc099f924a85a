import { Alphabet } from './alphabet.ts';
import type { Meter } from './meter.ts';
import { type Position } from './step.ts';
import { type Tree } from './tree.ts';
export interface State extends Position {
    /** Transitions found so far, by character class. */
    next: (State | undefined)[];
    /** No attempt at a match is under way. */
    idle: boolean;
    /** The text matches if it ends here. */
    matchesAtEnd: boolean;
    /** The text matches however it goes on. Worked out on demand. */
    certain: boolean | undefined;
}
/** Bounds the memory of many automata together, by making all of them start over. */
export declare class CacheLimit {
    private used;
    private readonly resets;
    join(reset: () => void): void;
    count(items: number): void;
    enforce(): void;
}
/** A deterministic automaton for one pattern without backreferences, built as the text needs it. */
export declare class Automaton {
    readonly alphabet: Alphabet;
    /** How far back the lookbehinds can see. */
    readonly memory: number;
    private readonly tree;
    private readonly unicode;
    private readonly lookbehinds;
    private readonly seesPrevious;
    private readonly limit;
    private store;
    private states;
    private rare?;
    private lastId;
    constructor(tree: Tree, unicode: boolean, limit: CacheLimit);
    /** The state with nothing under way, after the character `previous`. */
    start(previous: number, meter: Meter): State;
    /** The same position with its attempts at a match forgotten, but not what the lookbehinds have seen. */
    withoutAttempts(state: State, meter: Meter): State;
    next(state: State, code: number, meter: Meter): State;
    isCertain(state: State, meter: Meter): boolean;
    /** Proves that no continuation fails, as after `(?m)TODO.*$`, by visiting all that can follow if that is little. */
    private cannotEscape;
    private attempts;
    private matchesBefore;
    private follow;
    private stateOf;
}
