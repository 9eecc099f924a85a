import { type Pause, type Span } from './candidates.ts';
import { Meter } from './meter.ts';
import type { Pattern } from './pattern.ts';
import type { TextBuffer } from './text-buffer.ts';
/** One pattern on one growing text. The automaton finds candidates; the backtracker confirms and locates them. */
export declare class Search {
    readonly found: Span[];
    /** The pattern cost too much, so there is no verdict. */
    gaveUp: boolean;
    readonly meter: Meter;
    private readonly candidates;
    private readonly pattern;
    private readonly text;
    private readonly findsAll;
    private builtBacktracker?;
    /** Starts to confirm, the next one last. */
    private unconfirmed;
    /** Starts whose fate depends on more text. */
    private unsettled;
    private retryAtLength;
    private waitsForEnd;
    /** With `findsAll`, which needs a finished text, it goes on after the first match as `matchAll` does. */
    constructor(pattern: Pattern, text: TextBuffer, literalEnds: readonly number[], findsAll: boolean);
    /** Works until the text runs out or about `allowance` is spent. */
    advance(allowance: number): Pause;
    get attemptLength(): number;
    private get backtracker();
    private work;
    private canStartAt;
    private confirm;
    /** Where a match that is known to exist lies. If that is costly to find, the candidate's span has to do. */
    private locate;
    private record;
}
