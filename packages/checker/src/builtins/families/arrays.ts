import { type FunctionEntry, named, type Section } from '../section.ts';

const STATISTIC = '(array<N> id) -> N';
const RANKED = '(array<N> id, v5 int nth = 0) -> N';
const SPREAD = '(array<N> id, v5 bool biased = true) -> N';
const PERCENTILE = '(array<N> id, float percentage) -> N';
const TEST = '(array<bool>|array<int>|array<float> id) -> bool';
const SORT = '(array<T> id, sort_order order = order.ascending, v6 const int|string sort_field = 0)';
const SEARCH = [
  '(array<N> id, float val) -> int',
  'v6 (array<T> id, float|string val, const int|string sort_field = 0) -> int',
];

function newArray(type: string): FunctionEntry {
  return [
    `(int size = 0, ${type} initial_value?) -> array<${type}>`,
    `Makes an array of \`size\` ${type} elements, each \`initial_value\` or na.`,
  ];
}

export const arrays: readonly Section[] = [
  {
    since: 4,
    functions: {
      'array.new_bool': [
        '(int size = 0, bool initial_value = false) -> array<bool>',
        'Makes an array of `size` bools, each `initial_value`. The default is false, or na before v6.',
      ],
      'array.new_box': newArray('box'),
      'array.new_color': newArray('color'),
      'array.new_float': newArray('float'),
      'array.new_int': newArray('int'),
      'array.new_label': newArray('label'),
      'array.new_line': newArray('line'),
      'array.new_string': newArray('string'),
      'array.new_table': newArray('table'),
      'array.from': [
        '(T ...values) -> array<T>',
        'Makes an array of the arguments. A mix of ints and floats gives floats.',
      ],
      'array.avg': [STATISTIC, 'The mean of the elements that are not na, or na if there are none.'],
      'array.clear': ['(array<T> id)', 'Removes every element. Drawings that it held stay on the chart.'],
      'array.concat': [
        '(array<T> id1, array<T> id2) -> array<T>',
        'Appends the elements of `id2` to `id1`, which it changes and returns.',
      ],
      'array.copy': [
        '(array<T> id) -> array<T>',
        'A new array with the same elements. Objects in it are shared, not copied.',
      ],
      'array.covariance': [
        '(array<int>|array<float> id1, array<int>|array<float> id2, v5 bool biased = true) -> float',
        'The covariance of two arrays: of the population, or of a sample if `biased` is false.',
      ],
      'array.fill': [
        '(array<T> id, T value, int index_from = 0, int index_to?)',
        'Sets the elements from `index_from` up to, but not including, `index_to`; by default all of them.',
      ],
      'array.get': [
        '(array<T> id, int index) -> T',
        'The element at `index`. Out of range stops the script; from v6 a negative index counts from the end.',
      ],
      'array.includes': ['(array<T> id, T value) -> bool', 'Whether any element equals `value`.'],
      'array.indexof': ['(array<T> id, T value) -> int', 'The index of the first element equal to `value`, or -1.'],
      'array.insert': [
        '(array<T> id, int index, T value)',
        'Inserts `value` at `index` and moves later elements up. From v6 a negative index counts from the end.',
      ],
      'array.join': [
        '(array<T> id, string separator = "") -> string',
        'The elements as text, with `separator` between them.',
      ],
      'array.lastindexof': ['(array<T> id, T value) -> int', 'The index of the last element equal to `value`, or -1.'],
      'array.max': [RANKED, 'The largest element, skipping na; with `nth` of 1 the second largest, and so on.'],
      'array.median': [STATISTIC, 'The median of the elements that are not na.'],
      'array.min': [RANKED, 'The smallest element, skipping na; with `nth` of 1 the second smallest, and so on.'],
      'array.mode': [STATISTIC, 'The most frequent element, and the smallest of those that tie.'],
      'array.pop': ['(array<T> id) -> T', 'Removes and returns the last element. An empty array stops the script.'],
      'array.push': ['(array<T> id, T value)', 'Adds `value` at the end. An array holds at most 100,000 elements.'],
      'array.range': [STATISTIC, 'The largest element minus the smallest, skipping na.'],
      'array.remove': [
        '(array<T> id, int index) -> T',
        'Removes and returns the element at `index`. From v6 a negative index counts from the end.',
      ],
      'array.reverse': ['(array<T> id)', 'Reverses the order of the elements in place.'],
      'array.set': [
        '(array<T> id, int index, T value)',
        'Replaces the element at `index`. Out of range stops the script; from v6 a negative index counts from the end.',
      ],
      'array.shift': ['(array<T> id) -> T', 'Removes and returns the first element. An empty array stops the script.'],
      'array.size': ['(array<T> id) -> int', 'The number of elements, na ones included.'],
      'array.slice': [
        '(array<T> id, int index_from, int index_to) -> array<T>',
        'A live view of the elements from `index_from` up to, but not including, `index_to`. Changing it changes the original.',
      ],
      'array.sort': [
        SORT,
        'Sorts numbers or strings in place, or objects by the field that `sort_field` names or numbers.',
      ],
      'array.standardize': [
        '(array<N> id) -> array<N>',
        "A new array of each element's distance from the mean, in standard deviations.",
      ],
      'array.stdev': [
        SPREAD,
        'The standard deviation, skipping na: of the population, or of a sample if `biased` is false.',
      ],
      'array.sum': [STATISTIC, 'The sum of the elements that are not na.'],
      'array.unshift': ['(array<T> id, T value)', 'Adds `value` at the start and moves the other elements up.'],
      'array.variance': [SPREAD, 'The variance, skipping na: of the population, or of a sample if `biased` is false.'],
    },
    constants: named('order.', 'sort_order', {
      ascending: 'Sorts the smallest first.',
      descending: 'Sorts the largest first.',
    }),
  },
  {
    since: 5,
    functions: {
      'array.new': [
        '<T>(int size = 0, T initial_value?) -> array<T>',
        'Makes an array of `size` elements, each `initial_value` or na. An object given as the value is shared by all of them.',
      ],
      'array.new_linefill': newArray('linefill'),
      'array.abs': ['(array<N> id) -> array<N>', 'A new array of the elements without their signs.'],
      'array.binary_search': [SEARCH, 'The index of `val` in an array sorted in ascending order, or -1.'],
      'array.binary_search_leftmost': [
        SEARCH,
        'The first index of `val` in an ascending array or, if it is absent, the index of the next smaller element.',
      ],
      'array.binary_search_rightmost': [
        SEARCH,
        'The last index of `val` in an ascending array or, if it is absent, the index of the next larger element.',
      ],
      'array.every': [TEST, 'Whether all the elements are true. Numbers count as true unless they are zero.'],
      'array.first': ['(array<T> id) -> T', 'The first element. An empty array stops the script.'],
      'array.last': ['(array<T> id) -> T', 'The last element. An empty array stops the script.'],
      'array.percentile_linear_interpolation': [
        PERCENTILE,
        'A percentile (0 to 100) of the elements, interpolated between the two nearest.',
      ],
      'array.percentile_nearest_rank': [PERCENTILE, 'A percentile (0 to 100) of the elements; always one of them.'],
      'array.percentrank': [
        '(array<N> id, int index) -> N',
        'The rank of the element at `index` among the others, as a percentage.',
      ],
      'array.some': [TEST, 'Whether any element is true. Numbers count as true unless they are zero.'],
      'array.sort_indices': [
        `${SORT} -> array<int>`,
        'The indices of the elements in sorted order. The array itself does not change.',
      ],
    },
  },
];
