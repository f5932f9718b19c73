import type { Type } from '@pyne/checker';
import type { Builder } from '../../ir/builder.ts';
import { constant } from '../../ir/emitter.ts';
import type { Expression } from '../../ir/program.ts';
import { fieldKey } from '../../lower/values.ts';
import { PineError } from '../../run/errors.ts';
import type { Call } from '../call.ts';

export type SortKey = number | string;

/** What an element is sorted by: itself or, if it is an object, the field with this property. */
export function sortKey(element: unknown, property: string | null): SortKey {
  if (property === null) return element as SortKey;
  if (element === null) throw new PineError('Cannot sort or search objects when one of them is na.');
  return (element as Record<string, SortKey>)[property] as SortKey;
}

/** Ascending, with na after all numbers and before all strings. */
export function compareKeys(a: SortKey, b: SortKey): number {
  return a < b ? -1 : a > b ? 1 : Number(Number.isNaN(a)) - Number(Number.isNaN(b));
}

/** The indices of the keys in sorted order. Descending is ascending reversed, equal keys included. */
export function sortedIndices(keys: readonly SortKey[], order: string): number[] {
  const indices = keys.map((_, i) => i).sort((a, b) => compareKeys(keys[a] as SortKey, keys[b] as SortKey));
  return order === 'descending' ? indices.reverse() : indices;
}

/** The property that the call's `sort_field` names, by index or by name; null unless the elements are objects. */
export function sortProperty(call: Call, b: Builder, element: Type): Expression {
  if (element.kind !== 'object') return constant(null);
  const wanted = call.known('sort_field') ?? 0;
  const field = element.fields.find(({ name }, i) => name === wanted || i === wanted);
  if (!field || !['int', 'float', 'string'].includes(field.type.kind)) {
    throw new PineError(`The sort_field of ${call.name}() must be an int, float or string field of ${element.name}.`);
  }
  return constant(fieldKey(b, element, field));
}
