/** The value under a key, which is made the first time that the key is asked for. */
export declare function valueAt<Key, Value>(map: Pick<Map<Key, Value>, 'has' | 'get'> & {
    set(key: Key, value: Value): unknown;
}, key: Key, make: (key: Key) => Value): Value;
/** Adds an item to the list under a key, which is made if need be. */
export declare function addTo<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void;
export declare function groupBy<Key, Item>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]>;
