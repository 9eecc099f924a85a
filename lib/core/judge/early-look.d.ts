import type { Channel, Event } from '../events/event.ts';
import { type Hit } from './finding.ts';
import type { Wants } from './judge.ts';
import { type Rulebook } from './rulebook.ts';
/** The hits that an event's path makes certain, before there is any text. */
export declare function glance(book: Rulebook, event: Event, wants: Wants): Hit[];
/**
 * An early look at the judge's verdict on a text that is still streaming. It gives only hits that the judge is
 * sure to give for the finished text, and leaves all others to the judge.
 */
export declare class EarlyLook {
    /** Kept only if there is no watch, which has the text anyway. A string of many small pieces is costly to keep. */
    private ownText;
    /** Matches in the text that have not been given out. Whether they count depends on the file, which may come last. */
    private held;
    private readonly book;
    private readonly watches;
    private halfCharacter;
    /** Without `wants` it only keeps the text. */
    constructor(book: Rulebook, channel: Channel, wants?: Wants);
    get text(): string;
    get hasMatches(): boolean;
    /** Whether the piece brought a match. */
    push(piece: string): boolean;
    /** A match that ended on the first half of a character could not be quoted whole. */
    private withoutHalfCharacter;
    close(): void;
    /** Gives out the matches that are certain, now that this much is known of the event. */
    certain(known: Event): readonly Hit[];
    /** Spares the judge a second search of this text for what is known not to be in it. */
    withoutRuledOut(wants: Wants): Promise<Wants>;
    /** Whether it is quick to tell that the text before a change had no match that a new one could be paired with. */
    private hadNoMatch;
}
