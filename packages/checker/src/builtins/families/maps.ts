import type { Section } from '../section.ts';

export const maps: readonly Section[] = [
  {
    since: 5,
    functions: {
      'map.new': [
        '<K, V>() -> map<K,V>',
        'Makes an empty map, which keeps up to 50,000 pairs in the order of their insertion.',
      ],
      'map.clear': ['(map<K,V> id)', 'Removes every pair.'],
      'map.contains': ['(map<K,V> id, K key) -> bool', 'Whether the map has `key`.'],
      'map.copy': ['(map<K,V> id) -> map<K,V>', 'A new map with the same pairs. Objects in it are shared, not copied.'],
      'map.get': ['(map<K,V> id, K key) -> V', 'The value stored under `key`, or na.'],
      'map.keys': ['(map<K,V> id) -> array<K>', 'A new array of the keys, in the order of their insertion.'],
      'map.put': [
        '(map<K,V> id, K key, V value) -> V',
        'Stores `value` under `key` and returns the value that it replaces, or na. An existing key keeps its place.',
      ],
      'map.put_all': ['(map<K,V> id, map<K,V> id2)', 'Puts every pair of `id2` into `id`.'],
      'map.remove': ['(map<K,V> id, K key) -> V', 'Removes `key` and returns its value, or na if it was absent.'],
      'map.size': ['(map<K,V> id) -> int', 'The number of pairs.'],
      'map.values': [
        '(map<K,V> id) -> array<V>',
        'A new array of the values, in the order in which their keys were inserted.',
      ],
    },
  },
];
