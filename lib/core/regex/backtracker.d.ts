import type { Meter } from './meter.ts';
import { type Program } from './program.ts';
import { type TextBuffer } from './text-buffer.ts';
export declare const FAILED = -1;
/**
 * Matches as JavaScript does, at one start position. Unlike the native engine it counts its steps,
 * and it knows when its answer depends on text that has not arrived.
 */
export declare class Backtracker {
    /** After a failure: whether more text could still make it a match. */
    neededMore: boolean;
    private readonly program;
    private readonly text;
    private readonly unicode;
    private readonly meter;
    private readonly registers;
    /** Pairs of a register and its former value, to undo on backtracking. */
    private readonly trail;
    /** Where the text stops for now, or -1 if it is finished. */
    private horizon;
    constructor(program: Program, text: TextBuffer, unicode: boolean, meter: Meter);
    /** The end of a match at `start` that no continuation can undo, or `FAILED`. */
    attempt(start: number, asFinished?: boolean): number;
    private get;
    private set;
    private undo;
    private atHorizon;
    private read;
    private run;
    /** Whether a lookaround is sure to hold. One that depends on unseen text fails for now. */
    private look;
    private repeatCapture;
}
