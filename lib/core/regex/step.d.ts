import { type Branch, type Branches } from './branches.ts';
import type { Meter } from './meter.ts';
import type { Look } from './tree.ts';
/** Stands for the next character while it is not known. */
export declare const UNSEEN = -2;
/** The automaton's position in the text. */
export interface Position {
    /** The attempts at a match that are under way. */
    branches: Branch[];
    /** For each lookbehind, the attempts at its body that are under way. */
    behind: Branch[][];
    previous: number;
}
/** Moves branches over one character. Lookarounds that it does not settle go along as guards. */
export declare class Step {
    private readonly store;
    private readonly lookbehinds;
    private readonly from;
    private readonly code;
    private readonly meter;
    private moved?;
    constructor(store: Branches, lookbehinds: Look[], from: Position, code: number, meter: Meter);
    /** The attempts at a lookbehind's body, one starting here among them. */
    attemptsBehind(look: Look): Branch[];
    /** With `arriving`, asks instead which attempts at a lookbehind's body end before the character. */
    advance(branches: Branch[], arriving?: boolean): Branch[];
    /** The guards that are still open, or nothing if one has failed. */
    private moveGuards;
    private move;
}
