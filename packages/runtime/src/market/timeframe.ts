import { DataError, PineError } from '../run/errors.ts';
import type { BarStore } from './bars.ts';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export type Unit = 'T' | 'S' | '' | 'D' | 'W' | 'M';

export interface Timeframe {
  /** Ticks, seconds, minutes (no letter), days, weeks or months. */
  readonly unit: Unit;
  readonly count: number;
  /** As v6 spells it: `60`, `1D`. */
  readonly text: string;
  /** A month counts as 2,628,003 seconds, and ticks as na. */
  readonly seconds: number;
  readonly intraday: boolean;
}

const UNITS: Readonly<Record<Unit, { readonly seconds: number; readonly most: number }>> = {
  T: { seconds: Number.NaN, most: 1000 },
  S: { seconds: 1, most: 86_400 },
  '': { seconds: 60, most: 1440 },
  D: { seconds: 86_400, most: 365 },
  W: { seconds: 604_800, most: 52 },
  M: { seconds: 2_628_003, most: 12 },
};

export const timeframeOf = (unit: Unit, count: number): Timeframe => ({
  unit,
  count,
  text: `${count}${unit}`,
  seconds: count * UNITS[unit].seconds,
  intraday: unit === '' || unit === 'S' || unit === 'T',
});

function match(text: string): Timeframe | undefined {
  const [whole, digits, unit] = /^(\d*)([TSDWM]?)$/.exec(text) ?? [];
  const count = Number(digits || 1);
  return whole && count >= 1 && count <= UNITS[unit as Unit].most ? timeframeOf(unit as Unit, count) : undefined;
}

/** A timeframe as a script writes it. */
export function parseTimeframe(text: string): Timeframe {
  const timeframe = match(text.trim().replace(/[tsdw]$/, (unit) => unit.toUpperCase()));
  if (timeframe) return timeframe;
  throw new PineError(`"${text}" is not a timeframe. Write minutes as a number ("60"), or use S, D, W or M ("1D").`);
}

const SPELLINGS: readonly (readonly [RegExp, Unit, number])[] = [
  [/^(m|[Mm]ins?)$/, '', 1],
  [/^(h|hr)$/i, '', 60],
  [/^s$/i, 'S', 1],
  [/^d$/i, 'D', 1],
  [/^wk?$/i, 'W', 1],
  [/^mo$/i, 'M', 1],
];

/** A timeframe as a caller writes it: Pine's way, or as `15m`, `4h`, `1d`, `1wk` or `1mo`. `1M` is a month. */
export function readTimeframe(text: string): Timeframe {
  const [, digits = '', letters = ''] = /^\s*(\d*)\s*([A-Za-z]*)\s*$/.exec(text) ?? [];
  const [, unit, scale] = SPELLINGS.find(([pattern]) => pattern.test(letters)) ?? [];
  const timeframe = match(scale ? `${Number(digits || 1) * scale}${unit}` : digits + letters);
  if (timeframe) return timeframe;
  throw new DataError(`"${text}" is not a timeframe. Write it as 15, 15m, 4h, 1D, 1W or 1M.`);
}

/** How many gaps between bars tell the timeframe. */
const SAMPLE = 500;

/** The timeframe that the spacing of the bars shows. One bar alone is taken to be a day. */
export function inferTimeframe({ columns: { time }, count }: BarStore): Timeframe {
  const gaps = time
    .slice(1, Math.min(count, SAMPLE))
    .map((next, i) => next - (time[i] as number))
    .sort();
  // Weekends and nights lengthen many gaps, and the last bar of a session shortens a few.
  const gap = gaps[Math.floor((gaps.length - 1) / 2)] ?? DAY;
  const shortest = gaps[Math.floor(gaps.length / 10)] ?? DAY;
  const usual = gap < DAY - HOUR && gap % shortest !== 0 ? gap : shortest;
  if (usual < 1000 || (usual % 1000 !== 0 && usual < MINUTE)) {
    throw new DataError(
      `The bars are ${usual} ms apart, which is no timeframe. Their times must be in milliseconds, not seconds.`,
    );
  }
  if (usual < DAY - HOUR)
    return usual % MINUTE === 0 ? timeframeOf('', usual / MINUTE) : timeframeOf('S', Math.round(usual / 1000));
  const days = Math.round(gap / DAY);
  if (days >= 28) return timeframeOf('M', Math.min(12, Math.round(days / 30.4)));
  return days % 7 === 0 ? timeframeOf('W', days / 7) : timeframeOf('D', Math.round(usual / DAY));
}
