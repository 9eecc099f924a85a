/** Adds an item to the list under a key, which is made if need be. */
export declare function addTo<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void;
export declare function groupBy<Key, Item>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]>;
