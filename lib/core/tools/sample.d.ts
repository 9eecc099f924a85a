import { type Event, type Source } from '../events/event.ts';
/** A text that is given without its call: to `test`, as a rule's example, or to the engine. */
export interface Sample {
    source: Source;
    /** Default: `edit`. */
    tool?: string;
    paths: readonly string[];
    text: string;
}
/** The event of the simplest call that would carry the text. */
export declare function eventOfSample({ source, tool, paths, text }: Sample): Event;
