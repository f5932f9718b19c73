import type { EnumValue } from '@pyne/checker';
import { PineError } from '../../run/errors.ts';
import { PineArray } from '../collections/array.ts';
import { PineMatrix } from '../collections/matrix.ts';
import { concatenate } from '../text-limit.ts';
import type { NumberFormat } from './number-format.ts';

export function join(array: PineArray<unknown>, separator: string, numbers: NumberFormat): string {
  let text = '';
  for (let i = 0, size = array.scan(); i < size; i++)
    text = concatenate(text, (i > 0 ? separator : '') + textOf(array.at(i), numbers));
  return text;
}

function textOfObject(value: object, numbers: NumberFormat): string {
  if (value instanceof PineArray) return concatenate('[', `${join(value, ', ', numbers)}]`);
  if ('title' in value) return (value as EnumValue).title;
  if (!(value instanceof PineMatrix))
    throw new PineError('Only numbers, bools, strings, enums, and arrays or matrices of them can be turned into text.');
  let text = '';
  for (let row = 0; row < value.rows; row++)
    text = concatenate(text, (row > 0 ? '\n' : '') + textOfObject(value.row(row), numbers));
  return text;
}

/** A value as a script prints it. */
export function textOf(value: unknown, numbers: NumberFormat): string {
  if (typeof value === 'number') return numbers.format(value);
  if (typeof value !== 'object') return String(value);
  return value === null ? 'NaN' : textOfObject(value, numbers);
}
