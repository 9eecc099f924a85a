/** A blob that is too large comes without its bytes. */
export type Blob = (Uint8Array & {
    id: string;
}) | {
    id: string;
} | 'missing';
/** A limit in bytes. If it is a function, it is asked again for each blob, so the limit can change along the way. */
export type SizeLimit = number | (() => number);
/** Splits the output of `git cat-file --batch`: for each object a line with its size, its bytes, and a line break. */
export declare function blobsIn(output: AsyncIterable<Uint8Array>, limit: SizeLimit): AsyncGenerator<Blob, void>;
