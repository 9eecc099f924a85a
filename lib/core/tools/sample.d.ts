import { type Event, type Source } from '../events/event.ts';
import type { Workspace } from '../events/workspace.ts';
/** A text that is given without its call: to `test`, as a rule's example, or to the engine. */
export interface Sample {
    source: Source;
    /** Default: `edit`, or any file tool that a rule's scope names. */
    tool?: string;
    paths: readonly string[];
    text: string;
    /** The file's text before the change. With it, `text` is the whole file after. */
    was?: string;
    /** The command line that makes the change. */
    by?: string;
}
/** The event of the simplest call that would carry the text. */
export declare function eventOfSample({ source, tool, paths, text, was, by }: Sample): Event;
/** The sample's own event and, for a command line, what that plainly does to files. */
export declare function eventsOfSample(sample: Sample, workspace: Workspace): Promise<[Event, ...Event[]]>;
