/** Judging output while it streams: an early look at each piece, and the judge's own verdict at the end. */
import type { Event } from '../events/event.ts';
import type { Workspace } from '../events/workspace.ts';
import { PartialCall } from '../tools/partial-call.ts';
import { type Finding, type Hit } from './finding.ts';
import { type Wants } from './judge.ts';
import type { Rulebook } from './rulebook.ts';
export declare abstract class OutputStream {
    protected readonly book: Rulebook;
    /** It leaves out each rule that has been given early. */
    protected readonly wants: Wants;
    private readonly givenEarly;
    constructor(book: Rulebook, wants?: Wants);
    /** The hits that this piece made certain, each rule once. */
    abstract push(piece: string): readonly Hit[];
    /** The findings of the rules that were not given early. */
    abstract end(): Promise<Finding[]>;
    /** The output so far. */
    abstract get events(): Event[];
    protected giveEarly(hits: readonly Hit[]): Hit[];
}
/** One text whose event is otherwise known from the start, such as a block of prose. */
export declare class TextStream extends OutputStream {
    private readonly known;
    private readonly look;
    private state;
    constructor(book: Rulebook, known: Event, wants?: Wants);
    get events(): Event[];
    push(piece: string): readonly Hit[];
    end(): Promise<Finding[]>;
}
/** The JSON arguments of one call, whose keys may come in any order. */
export declare class CallStream extends OutputStream {
    readonly call: PartialCall;
    private readonly workspace;
    private readonly strings;
    private open?;
    /** The call's file as it spelled it, and what was found there. */
    private file?;
    private finished?;
    constructor(book: Rulebook, tool: string, workspace: Workspace, wants?: Wants);
    get events(): Event[];
    /** Whether the call has named a file that `lookAtFile` has yet to look at. */
    get hasNewFile(): boolean;
    push(piece: string): readonly Hit[];
    /** The hits that waited only for the file system. */
    lookAtFile(): Promise<Hit[]>;
    end(): Promise<Finding[]>;
    private begin;
    /** Another argument is known, so what was held back may be certain now. */
    private review;
    private certainIn;
    /** Whether all is known that decides if a match in the act's text counts. */
    private isSettled;
    private actOf;
    private eventOf;
    private eventsSoFar;
}
