import { type Source } from '../events/event.ts';
import type { Context } from './context.ts';
import type { Ruling } from './world.ts';
/** A piece of one block of a reply. A call's block is the JSON of its arguments. */
export interface Piece {
    /** The block's position in the reply. */
    index: number;
    source: Source;
    tool: string;
    piece: string;
    /** This is the block's last piece. */
    ends?: boolean;
}
/** Watches one reply as it streams, for a driver that can cut a reply off. */
export interface ReplyWatch {
    /** A ruling only if the reply is to be cut off. To stay quick, it gives a promise only when it has to wait. */
    take(piece: Piece): Promise<Ruling | undefined> | undefined;
    /** The reply is complete. */
    end?(): Promise<Ruling>;
    /** The user has stopped the reply, and its prose so far stays in the conversation. */
    cancel?(): Promise<Ruling>;
}
/** An early look at the verdicts on a reply. A call that does not interrupt the reply is judged again by `before`. */
export declare class Reply implements ReplyWatch {
    private readonly context;
    private readonly workspace;
    private readonly streams;
    private readonly ended;
    private readonly findings;
    /** Questions are asked together, once the whole reply stands. */
    private readonly questions;
    /** A call may bring a package's rules while the reply is still being judged. */
    private readonly book;
    private finished?;
    constructor(context: Context, cwd?: string);
    take(next: Piece): Promise<Ruling | undefined> | undefined;
    end(): Promise<Ruling>;
    /** Judges prose that is finished already. */
    whole(blocks: {
        text?: string;
        thinking?: string;
    }): Promise<Ruling>;
    cancel(): Promise<Ruling>;
    private proseOf;
    private open;
    private settle;
    private weigh;
    private get output();
    /** Everything is redacted afresh each time, since a secret may show itself only after a match that overlaps it. */
    private decide;
}
