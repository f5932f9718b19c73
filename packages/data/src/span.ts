import { type BarColumns, calendarOf, DataError, FIELDS, type SymbolOptions } from '@pyne/runtime';
import { DAY, formatTime, readDate, splitStamp } from './read/dates.ts';

/** Unix milliseconds, both ends included. */
export interface Span {
  readonly from?: number | undefined;
  readonly to?: number | undefined;
}

/** A time that a user typed, in the symbol's zone unless it has its own. A date alone is its day's `start` or `end`. */
export function readMoment(text: string, edge: 'start' | 'end', symbol: SymbolOptions = {}): number {
  if (/^\d{9,13}$/.test(text)) return Number(text) * (text.length > 11 ? 1 : 1000);
  const { date, clock, kind } = splitStamp(text.trim());
  const day = readDate(date);
  if (typeof day !== 'number' || Number.isNaN(day + clock)) {
    throw new DataError(`"${text}" is not a clear time. Write it as 2024-01-31 or 2024-01-31 09:30.`);
  }
  if (kind === 'zoned') return day + clock;
  const { zone } = calendarOf(symbol);
  return kind === 'date' && edge === 'end' ? zone.fromLocal(day + DAY) - 1 : zone.fromLocal(day + clock);
}

/** The index of the last of some rising times that is not after `limit`, or -1. */
export function barAt(time: Float64Array, limit: number): number {
  let [low, high] = [0, time.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((time[middle] as number) <= limit) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** A view of the bars from index `start` up to `end`. */
export const sliceBars = (bars: BarColumns, start: number, end?: number): BarColumns =>
  Object.fromEntries(FIELDS.map((field) => [field, bars[field].subarray(start, end)])) as BarColumns;

/** The bars that open within a span. */
export function barsWithin(bars: BarColumns, { from = -Infinity, to = Infinity }: Span): BarColumns {
  const { time } = bars;
  const [start, end] = [barAt(time, from - 1) + 1, barAt(time, to) + 1];
  if (start < end) return sliceBars(bars, start, end);
  const [first, last] = [time[0], time.at(-1)].map((each) => formatTime(each ?? 0));
  throw new DataError(`No bar lies between from and to. The bars run from ${first} to ${last}.`);
}
