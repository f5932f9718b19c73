import { type Type, UNKNOWN } from '@pyne/checker';
import type { Builder } from '../../ir/builder.ts';
import { TOLERANCE } from '../../ir/operators.ts';
import { CONTEXT, type Expression, type Native } from '../../ir/program.ts';
import { formOf } from '../../lower/values.ts';
import type { Context } from '../../run/context.ts';
import { PineError } from '../../run/errors.ts';
import type { Call } from '../call.ts';
import { argumentsOf, type Family, type Implementation, method, reads, writes } from '../define.ts';
import { ArraySlice, arrayOf, checkElementCount, newArray, type PineArray } from './array.ts';
import { readElement, writeElement } from './element.ts';
import { compareKeys, type SortKey, sortedIndices, sortKey, sortProperty } from './sorting.ts';
import { sortedNumbers } from './statistics.ts';

type AnyArray = PineArray<unknown>;

/** The type of the elements of an array or a matrix. */
export const elementOf = (type: Type): Type => ('element' in type ? type.element : UNKNOWN);

function filled(context: Context, size: number, value: unknown): AnyArray {
  if (!(size >= 0)) throw new PineError(`Cannot make an array of size ${Number.isNaN(size) ? 'na' : size}.`);
  checkElementCount(size);
  context.meter.spend(size);
  const array = newArray(context, typeof value === 'number');
  for (let i = 1; i <= size; i++) array.load(value);
  return array;
}

const create: Implementation = (call, b) => {
  const value = call.has('initial_value') ? call.get('initial_value') : call.na(elementOf(call.node.type));
  if (call.known('size') === 0) return b.invoke('object', newArray, [CONTEXT, value.form === 'number']);
  return b.invoke('object', filled, [CONTEXT, call.get('size'), value], { site: b.site });
};

const listed = (context: Context, numeric: boolean, ...values: unknown[]) => arrayOf(context, numeric, values);

/** Its index may count from the end in v6. */
const indexed =
  (parameters: string, name: string): Implementation =>
  (call, b) =>
    b.method(call.form, name, [...argumentsOf(call, parameters), call.version >= 6], {
      observable: true,
      mutates: true,
      site: b.site,
    });

const changing = (parameters: string, name: string) => method(parameters, name, { mutates: true });

/** Numbers match within Pine's tolerance, and na matches nothing. */
function findNumber(array: PineArray<number>, value: number, step: 1 | -1): number {
  const { items, start, size } = array.flat();
  for (let i = step > 0 ? 0 : size - 1; i >= 0 && i < size; i += step)
    if (Math.abs((items[start + i] as number) - value) <= TOLERANCE) return i;
  return -1;
}

function findValue(array: AnyArray, value: unknown, step: 1 | -1): number {
  const { items, start, size } = array.flat();
  for (let i = step > 0 ? 0 : size - 1; i >= 0 && i < size; i += step) if (items[start + i] === value) return i;
  return -1;
}

/** The index of the value, from the front (1) or the back (-1). */
function search(call: Call, b: Builder, step: 1 | -1): Expression {
  const find = call.get('value').form === 'number' ? findNumber : findValue;
  return b.invoke('number', find, [...argumentsOf(call, 'id value'), step], { observable: true, site: b.site });
}

/** The whole numbers of a range whose end is left out. */
function bounds(array: AnyArray, from: number, to: number): readonly [number, number] {
  const [start, end] = [Math.trunc(from), Math.trunc(to)];
  if (start >= 0 && start <= end && end <= array.size) return [start, end];
  throw new PineError(`The range from ${from} to ${to} is out of bounds: the array has ${array.size} elements.`);
}

function fill(array: AnyArray, value: unknown, from: number, to: number): void {
  const [start, end] = bounds(array, from, Number.isNaN(to) ? array.scan() : to);
  for (let i = start; i < end; i++) array.put(i, value);
}

function slice(array: AnyArray, from: number, to: number): AnyArray {
  const [start, end] = bounds(array, from, to);
  return new ArraySlice(array, start, end - start);
}

function concat(first: AnyArray, second: AnyArray): AnyArray {
  for (const value of second.values()) first.push(value);
  return first;
}

function clear(array: AnyArray): void {
  for (let i = array.scan() - 1; i >= 0; i--) array.close(i);
}

function rewrite(array: AnyArray, values: ArrayLike<unknown>): void {
  for (let i = 0; i < values.length; i++) array.put(i, values[i]);
}

const order = (array: AnyArray, direction: string, property: string | null) =>
  sortedIndices(
    array.values().map((element) => sortKey(element, property)),
    direction,
  );

function sort(array: AnyArray, direction: string, property: string | null): void {
  if (array.size > 0 && typeof array.at(0) === 'number') {
    const sorted = sortedNumbers(array as PineArray<number>);
    rewrite(array, direction === 'descending' ? sorted.reverse() : sorted);
    return;
  }
  const values = array.values();
  rewrite(
    array,
    order(array, direction, property).map((i) => values[i]),
  );
}

/** The range of the elements that equal the value in a sorted array. It is empty, at the value's place, if none does. */
function equalRange(array: AnyArray, value: SortKey, property: string | null): readonly [from: number, to: number] {
  const firstAbove = (limit: number) => {
    let [low, high] = [0, array.size];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (compareKeys(sortKey(array.at(middle), property), value) > limit) high = middle;
      else low = middle + 1;
    }
    return low;
  };
  return [firstAbove(-1), firstAbove(0)];
}

/** `native` also gets the property that objects are sorted by. */
const sorting =
  (parameters: string, native: Native, mutates = false): Implementation =>
  (call, b) => {
    const operands = [...argumentsOf(call, parameters), sortProperty(call, b, elementOf(call.typeOf('id')))];
    return b.invoke(call.form, native, operands, { observable: true, mutates, site: b.site });
  };

const binarySearch = (pick: (from: number, to: number) => number) =>
  sorting('id val', (array: AnyArray, value: SortKey, property: string | null) =>
    pick(...equalRange(array, value, property)),
  );

const ELEMENT_TYPES = ['bool', 'box', 'color', 'float', 'int', 'label', 'line', 'linefill', 'string', 'table'];

export const arrays: Family = {
  functions: {
    'array.new': create,
    ...Object.fromEntries(ELEMENT_TYPES.map((type) => [`array.new_${type}`, create])),
    'array.from': (call, b) =>
      b.invoke('object', listed, [CONTEXT, formOf(elementOf(call.node.type)) === 'number', ...call.rest], {
        site: b.site,
      }),
    'array.size': (call, b) => b.property('number', call.checked('id'), 'size'),
    'array.get': (call, b) =>
      readElement(b, call.checked('id'), call.get('index'), call.form, call.na(), call.version >= 6),
    'array.set': (call, b) =>
      writeElement(b, call.checked('id'), call.get('index'), call.get('value'), call.version >= 6),
    'array.insert': indexed('id index value', 'insert'),
    'array.remove': indexed('id index', 'remove'),
    'array.push': changing('id value', 'push'),
    'array.unshift': changing('id value', 'unshift'),
    'array.pop': changing('id', 'pop'),
    'array.shift': changing('id', 'shift'),
    'array.first': method('id', 'first'),
    'array.last': method('id', 'last'),
    'array.copy': method('id', 'copy'),
    'array.clear': writes('id', clear),
    'array.fill': writes('id value index_from index_to', fill),
    'array.slice': reads('id index_from index_to', slice),
    'array.concat': writes('id1 id2', concat),
    'array.reverse': writes('id', (array: AnyArray) => rewrite(array, array.values().reverse())),
    'array.includes': (call, b) => b.compare('atMost', 0, search(call, b, 1)),
    'array.indexof': (call, b) => search(call, b, 1),
    'array.lastindexof': (call, b) => search(call, b, -1),
    'array.every': reads('id', (array: AnyArray) => array.values().every(Boolean)),
    'array.some': reads('id', (array: AnyArray) => array.values().some(Boolean)),
    'array.sort': sorting('id order', sort, true),
    'array.sort_indices': sorting('id order', (array: AnyArray, direction: string, property: string | null) =>
      arrayOf(array.context, true, order(array, direction, property)),
    ),
    'array.binary_search': binarySearch((from, to) => (from < to ? from : -1)),
    'array.binary_search_leftmost': binarySearch((from, to) => (from < to ? from : Math.max(0, from - 1))),
    'array.binary_search_rightmost': binarySearch((from, to) => (from < to ? to - 1 : to)),
  },
};
