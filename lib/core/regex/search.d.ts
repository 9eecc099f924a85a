import { type Pause, type Span } from './candidates.ts';
import { Meter } from './meter.ts';
import type { Pattern } from './pattern.ts';
import type { TextBuffer } from './text-buffer.ts';
/**
 * One pattern on one growing text. The automaton finds candidates, and the backtracker confirms and locates them.
 * Where those are slow, the native RegExp gets one try.
 */
export declare class Search {
    found: Span[];
    /** The pattern cost too much, so there is no verdict. */
    gaveUp: boolean;
    readonly meter: Meter;
    private readonly candidates;
    private readonly pattern;
    private readonly text;
    /** How many matches it stops at. */
    private readonly wanted;
    private builtBacktracker?;
    /** Starts to confirm, the next one last. */
    private unconfirmed;
    /** Starts whose fate depends on more text. */
    private unsettled;
    /** A match that was too costly to locate. It waits for the native RegExp. */
    private unlocated;
    private retryAtLength;
    private waitsForEnd;
    private isExhausted;
    private hasAskedNative;
    /** With `findsAll`, which needs a finished text, it goes on after the first match as `matchAll` does. */
    constructor(pattern: Pattern, text: TextBuffer, literalEnds: readonly number[], findsAll: boolean);
    /** Works until the text runs out or about `allowance` is spent. */
    advance(allowance: number): Pause;
    private get isSlow();
    /** The native RegExp cannot tell what more text would change, so it is asked only at the end. */
    private get leavesItToNative();
    /** Whether it gave a verdict on the text so far, which is then the search's own. */
    private askNative;
    private locateNatively;
    get attemptLength(): number;
    private get backtracker();
    private work;
    private canStartAt;
    private confirm;
    /** Where a match that is known to exist lies. Nothing if that is costly to find. */
    private locate;
    private record;
}
