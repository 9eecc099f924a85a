/** A blob that is too large comes without its bytes. */
export type Blob = (Uint8Array & {
    id: string;
}) | {
    id: string;
} | 'missing';
/** In bytes. A function is asked when the next blob is. */
export type SizeLimit = number | (() => number);
/** Splits the output of `git cat-file --batch`: for each object a line with its size, its bytes, and a line break. */
export declare function blobsIn(output: AsyncIterable<Uint8Array>, limit: SizeLimit): AsyncGenerator<Blob, void>;
