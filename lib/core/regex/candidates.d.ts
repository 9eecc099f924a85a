import type { Meter } from './meter.ts';
import type { Pattern } from './pattern.ts';
import { type TextBuffer } from './text-buffer.ts';
export interface Span {
    start: number;
    end: number;
    /** The match is somewhere in here: locating it would have cost too much. */
    rough?: true;
}
/** `asleep`: nothing can happen until one of the pattern's literals arrives. `hungry`: it needs the next character. */
export type Pause = 'asleep' | 'hungry' | 'busy' | 'over';
/** Runs a pattern's automaton over a growing text, skipping the stretches that are far from its literals. */
export declare class Candidates {
    private readonly pattern;
    private readonly automaton;
    private readonly unicode;
    private readonly reach;
    private readonly text;
    private readonly meter;
    /** Where literals end. Those before `nextLiteral` are behind us. */
    private readonly literalEnds;
    private nextLiteral;
    private lookedBackFrom;
    /** Absent when the automaton has to start over at `position`. */
    private state;
    private lastStart?;
    private position;
    /** No match that is still to be found starts before this. */
    private idleAt;
    constructor(pattern: Pattern, text: TextBuffer, literalEnds: readonly number[], meter: Meter);
    /** How much text the attempts that are under way have taken. */
    get attemptLength(): number;
    /** Goes on with the matches that start at `position` or later. */
    resumeAt(position: number): void;
    /** A span in which a match starts, as soon as that is certain. Otherwise, why there is none for now. */
    next(stopAt: number): Span | Pause;
    /** 0 if there is none yet. Reading past an array's end would slow V8 down for good. */
    private nextLiteralEnd;
    private earliestStart;
    /** The hot loop. It stops at `limit`, where a match may be, or where the pattern may sleep. */
    private run;
    /** The idle state at `position`, found by replaying as much text as the lookbehinds can see. */
    private startOver;
}
