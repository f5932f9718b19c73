import type { Context } from '../../run/context.ts';
import { NO_ROLLBACK } from '../../run/journal.ts';
import { checkElementCount, newArray, type PineArray } from './array.ts';

/** A new array. Filling it is not journaled: there is nothing to go back to, and a `varip` may come to hold it. */
export function arrayBy<T>(context: Context, numeric: boolean, size: number, at: (index: number) => T): PineArray<T> {
  checkElementCount(size);
  context.meter.spend(size);
  const array = newArray<T>(context, numeric);
  array.journal = NO_ROLLBACK;
  for (let i = 0; i < size; i++) array.push(at(i));
  array.journal = context.journal;
  return array;
}

export const arrayOf = <T>(context: Context, numeric: boolean, values: ArrayLike<T>): PineArray<T> =>
  arrayBy(context, numeric, values.length, (i) => values[i] as T);
