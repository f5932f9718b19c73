import { DataError } from '../run/errors.ts';

/** One bar. `time` is its open in Unix milliseconds. */
export interface Bar {
  readonly time: number;
  readonly open: number;
  readonly high: number;
  readonly low: number;
  readonly close: number;
  /** na where it is left out. */
  readonly volume?: number | null | undefined;
}

export const FIELDS = ['time', 'open', 'high', 'low', 'close', 'volume'] as const;
export type Field = (typeof FIELDS)[number];

/** Bars as columns of one length. A run reads them in place and never changes them. */
export type BarColumns = { readonly [field in Field]: Float64Array };

export type Bars = (Omit<BarColumns, 'volume'> & { readonly volume?: Float64Array | undefined }) | readonly Bar[];

export const MAX_BARS = 10_000_000;

/** The range of a `Date`. */
const MAX_TIME = 8.64e15;

/** Bars that can grow. The last one may still be open. */
export class BarStore {
  count: number;
  /** Whether the last bar is still forming. */
  forming = false;
  /** The bars before this one are history; the others arrived live. */
  history: number;
  /** Changes whenever the bars do. */
  revision = 0;
  /** Whether the columns are the caller's, and so must be copied before a write. */
  private borrowed = true;

  constructor(public columns: BarColumns = mapFields(() => new Float64Array(0))) {
    this.count = this.history = columns.time.length;
  }

  /** How many bars have closed. */
  get closed(): number {
    return this.count - Number(this.forming);
  }

  timeAt(index: number): number {
    return index < this.count ? (this.columns.time[index] ?? Number.NaN) : Number.NaN;
  }

  /** Sets the last bar, or the one after it. */
  put(index: number, time: number, open: number, high: number, low: number, close: number, volume: number): void {
    if (this.borrowed || index >= this.columns.time.length) this.reserve(Math.max(64, index * 2));
    const { columns } = this;
    columns.time[index] = time;
    columns.open[index] = open;
    columns.high[index] = high;
    columns.low[index] = low;
    columns.close[index] = close;
    columns.volume[index] = volume;
    this.count = index + 1;
    this.revision++;
  }

  /** Makes room for this many bars. */
  reserve(capacity: number): void {
    this.columns = mapFields((field) => {
      const grown = new Float64Array(capacity);
      grown.set(this.columns[field].subarray(0, this.count));
      return grown;
    });
    this.borrowed = false;
  }
}

const mapFields = (make: (field: Field) => Float64Array): BarColumns =>
  Object.fromEntries(FIELDS.map((field) => [field, make(field)])) as BarColumns;

/** One value of a bar that a caller gave as an object. */
export function fieldOf(bar: Bar | undefined, field: Field, index: number, whose: string): number {
  const value = bar?.[field] ?? (field === 'volume' ? Number.NaN : undefined);
  if (typeof value !== 'number') throw new DataError(`Bar ${index} of ${whose} has no number for "${field}".`);
  return value;
}

function toColumns(bars: Bars, whose: string): BarColumns {
  const count = 'time' in bars ? bars.time?.length : bars.length;
  if (!count) throw new DataError(`There are no bars in ${whose}.`);
  if (count > MAX_BARS) throw new DataError(`There are ${count} bars in ${whose}; the limit is 10 million.`);
  return mapFields((field) => {
    if (!('time' in bars)) return new Float64Array(count).map((_, i) => fieldOf(bars[i], field, i, whose));
    const column: ArrayLike<number> | undefined = bars[field];
    if (!column && field === 'volume') return new Float64Array(count).fill(Number.NaN);
    if (column?.length !== count)
      throw new DataError(`The column "${field}" of ${whose} must have ${count} values, as "time" has.`);
    return column instanceof Float64Array ? column : Float64Array.from(column);
  });
}

function firstOutOfOrder(time: Float64Array): number {
  let previous = -MAX_TIME;
  for (let i = 0; i < time.length; i++) {
    const current = time[i] as number;
    if (!(current > previous)) return i;
    previous = current;
  }
  return previous < MAX_TIME ? -1 : time.findIndex((each) => each >= MAX_TIME);
}

/** Checks a caller's bars. `whose` names them in an error. */
export function readBars(bars: Bars, whose: string): BarStore {
  if (typeof bars !== 'object' || bars === null) throw new DataError(`There are no bars in ${whose}.`);
  const columns = toColumns(bars, whose);
  const wrong = firstOutOfOrder(columns.time);
  if (wrong >= 0) {
    throw new DataError(
      `Bar ${wrong} of ${whose} has the time ${columns.time[wrong]}. Times are Unix milliseconds, each later than the one before.`,
    );
  }
  return new BarStore(columns);
}
