export type Blob = (Uint8Array & {
    id: string;
}) | 'too large' | 'missing';
/** Splits the output of `git cat-file --batch`: for each object a line with its size, its bytes, and a line break. */
export declare function blobsIn(output: AsyncIterable<Uint8Array>, maxBytes: number): AsyncGenerator<Blob, void>;
