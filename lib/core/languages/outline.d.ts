import type { Span } from '../events/event.ts';
/** `text` is what stands between tags. It belongs to the strings, but its white space means nothing. */
export type Kind = 'code' | 'comments' | 'strings' | 'text';
/** A stretch that is no logic. Two versions of a file are compared with `standIn` in its place. */
export interface Cut extends Span {
    standIn?: string;
    /** Without this, the cut holds markup or styling. */
    holds?: 'comment' | 'log' | 'log setup' | 'wording';
}
/** What has been found in a text. A mark lies over the marks before it, and whatever has no mark is code. */
export interface Outline {
    marks: (Span & {
        kind: Kind;
    })[];
    cuts: Cut[];
    syntaxErrors: number;
}
