/** The value under a key, which is made the first time that the key is asked for. */
export function valueAt<Key, Value>(
  map: Pick<Map<Key, Value>, 'has' | 'get'> & { set(key: Key, value: Value): unknown },
  key: Key,
  make: (key: Key) => Value,
): Value {
  if (!map.has(key)) map.set(key, make(key))
  return map.get(key) as Value
}

/** Adds an item to the list under a key, which is made if need be. */
export function addTo<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  valueAt(groups, key, () => []).push(item)
}

export function groupBy<Key, Item>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>()
  for (const item of items) addTo(groups, keyOf(item), item)
  return groups
}
