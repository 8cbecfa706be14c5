/** What `cache` has for `key`, which is made the first time that it is asked for. */
export function cached<Key, Value>(cache: Map<Key, Value>, key: Key, make: () => Value): Value {
  return cache.get(key) ?? cache.set(key, make()).get(key)!;
}
