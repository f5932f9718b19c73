import type { BarColumns, Result } from '@pyne/runtime';

/** Our run, to be compared with an export. */
export interface Subject {
  readonly result: Result;
  readonly bars: BarColumns;
  /** The symbol's smallest price step. */
  readonly mintick: number;
}

export interface Difference {
  /** The open of the bar, in Unix milliseconds. */
  readonly time: number;
  /** A plot's title or a trade's number. */
  readonly where: string;
  readonly field: string;
  readonly expected: number | string | null;
  readonly actual: number | string | null;
}

export interface Cause {
  readonly code:
    | 'time_zone'
    | 'warm_up'
    | 'tick_size'
    | 'bars'
    | 'volume'
    | 'sizing'
    | 'commission'
    | 'point_value'
    | 'magnifier'
    | 'settings';
  readonly explanation: string;
  /** For a time zone: how much later the export's clock reads than was assumed, in milliseconds. */
  readonly shift?: number;
}

export interface Comparison {
  /** Trades, or values of plots. */
  readonly compared: number;
  readonly matched: number;
  readonly first?: Difference;
  readonly cause?: Cause;
  readonly notes: readonly string[];
}

const QUARTER_HOUR = 900_000;
const WIDEST_SHIFT = 26 * 3_600_000;

/** A price at a time. */
export type Sighting = readonly [time: number, price: number];

/** A time zone as the cause, if most of the export's prices are ours at one other time of day. */
export function shiftedClock(theirs: readonly Sighting[], ours: Iterable<Sighting>): Cause | undefined {
  const sample = theirs.filter((_, i) => i % Math.ceil(theirs.length / 500) === 0);
  const byPrice = new Map<number, number[]>(sample.map(([, price]) => [Math.fround(price), []]));
  for (const [time, price] of ours) byPrice.get(Math.fround(price))?.push(time);
  const votes = new Map<number, number>([[0, 0]]);
  for (const [time, price] of sample) {
    for (const shift of new Set(byPrice.get(Math.fround(price))?.map((own) => time - own))) {
      if (Math.abs(shift) <= WIDEST_SHIFT && shift % QUARTER_HOUR === 0) votes.set(shift, (votes.get(shift) ?? 0) + 1);
    }
  }
  const unshifted = votes.get(0) ?? 0;
  votes.delete(0);
  const [[shift, count] = [0, 0]] = [...votes].sort((a, b) => b[1] - a[1]);
  // Summer time splits the votes between two shifts, one of which may be none.
  if (count < sample.length * 0.3 || unshifted > sample.length * 0.75) return undefined;
  const hours = `${Math.abs(shift) / 3_600_000} h ${shift > 0 ? 'later' : 'earlier'}`;
  return { code: 'time_zone', shift, explanation: `The export has the same prices, but ${hours} on the clock.` };
}
