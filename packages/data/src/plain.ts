import { formatColor } from '@pyne/runtime';
import { formatTime } from './read/dates.ts';

const snake = (name: string): string => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** A part of a result as replies give it: with keys in snake_case, and colours as `#RRGGBBAA`. */
export function plain(value: unknown, number = (each: number, _key: string): unknown => each, key = ''): unknown {
  if (typeof value === 'number') return key.endsWith('color') ? formatColor(value) : number(value, key);
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => plain(item, number));
  return Object.fromEntries(Object.entries(value).map(([name, part]) => [snake(name), plain(part, number, name)]));
}

/** The same for the broker's figures, with times in ISO 8601 and without the dust of binary arithmetic. */
export const readable = <Reply>(value: object): Reply =>
  plain(value, (each, key) => (/(^t|T)ime$/.test(key) ? formatTime(each) : Number(each.toPrecision(12)))) as Reply;
