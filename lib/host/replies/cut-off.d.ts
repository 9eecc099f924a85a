interface Cutter<Item> {
    /** To cut the stream off at this item, it promises the one that is to end it instead. */
    look(item: Item): Promise<Item | undefined> | undefined;
    /** Called once, however the stream ends. */
    onEnd(): Promise<unknown>;
}
/**
 * Passes a stream on until `look` cuts it off, which closes the source. An async generator would be shorter, but
 * it makes several promises for each item, and on a long reply those cost more than all the matching.
 */
export declare function cutOff<Item>(stream: AsyncIterable<Item>, { look, onEnd }: Cutter<Item>): AsyncIterableIterator<Item>;
export {};
