import { CONTEXT, type Expression } from '../../ir/program.ts';
import type { Context } from '../../run/context.ts';
import { PineError } from '../../run/errors.ts';
import { price } from '../bars.ts';
import { arrayOf } from '../collections/array.ts';
import type { Family } from '../define.ts';

interface Period {
  readonly open: number;
  readonly high: number;
  readonly low: number;
  readonly close: number;
  readonly range: number;
  /** The mean of the high, the low and the close. */
  readonly typical: number;
  /** The open of the period that follows. */
  readonly nextOpen: number;
}

const mirrored = (middle: number, distances: readonly number[]) =>
  distances.flatMap((distance) => [middle + distance, middle - distance]);

/** The pivot, then each resistance with its support. */
const LEVELS = new Map<string, (period: Period) => number[]>(
  Object.entries({
    Traditional: ({ high, low, range, typical: p }: Period) => [
      p,
      2 * p - low,
      2 * p - high,
      ...mirrored(p, [range]),
      ...[2, 3, 4].flatMap((k) => [k * p + (high - k * low), k * p - (k * high - low)]),
    ],
    Fibonacci: ({ range, typical: p }: Period) => [p, ...mirrored(p, [0.382 * range, 0.618 * range, range])],
    Woodie: ({ high, low, range, nextOpen }: Period) => {
      const p = (high + low + 2 * nextOpen) / 4;
      const [r3, s3] = [high + 2 * (p - low), low - 2 * (high - p)];
      return [p, 2 * p - low, 2 * p - high, ...mirrored(p, [range]), r3, s3, r3 + range, s3 - range];
    },
    Classic: ({ high, low, range, typical: p }: Period) => [
      p,
      2 * p - low,
      2 * p - high,
      ...mirrored(p, [range, 2 * range, 3 * range]),
    ],
    DM: ({ open, high, low, close }: Period) => {
      const sum = high + low + close + (close === open ? close : close > open ? high : low);
      return [sum / 4, sum / 2 - low, sum / 2 - high];
    },
    Camarilla: ({ high, low, close, range, typical }: Period) => [
      typical,
      ...mirrored(close, [...[12, 6, 4, 2].map((divisor) => (1.1 * range) / divisor), (high / low) * close - close]),
    ],
  }),
);

function levels(
  context: Context,
  type: string,
  developing: boolean,
  nextOpen: number,
  ...[open, high, low, close]: [number, number, number, number]
) {
  const formula = LEVELS.get(type);
  if (!formula)
    throw new PineError(`"${type}" is no type of pivot points. Use one of ${[...LEVELS.keys()].join(', ')}.`);
  if (developing && type === 'Woodie')
    throw new PineError('Woodie pivot points need the next open, so they cannot be developing.');
  const values = formula({ open, high, low, close, range: high - low, typical: (high + low + close) / 3, nextOpen });
  while (values.length < 11) values.push(Number.NaN);
  return arrayOf(context, true, values);
}

export const pivotLevels: Family = {
  functions: {
    'ta.pivot_point_levels': (call, b) => {
      const [anchor, developing] = [call.get('anchor'), call.get('developing')];
      const soFar = (now: Expression, combine: (before: Expression) => Expression) =>
        b.recurrence(Number.NaN, (before) => b.select(anchor, now, b.orElse(combine(before), now)));
      const [open, high, low] = [price(b, 'open'), price(b, 'high'), price(b, 'low')];
      const periodOpen = soFar(open, (before) => before);
      const prices = [
        periodOpen,
        soFar(high, (before) => b.arithmetic('max', before, high)),
        soFar(low, (before) => b.arithmetic('min', before, low)),
        price(b, 'close'),
      ].map((value) => {
        const last = b.previous(value);
        return b.select(
          developing,
          value,
          b.recurrence(Number.NaN, (finished) => b.select(anchor, last, finished)),
        );
      });
      return b.invoke('object', levels, [CONTEXT, call.get('type'), developing, periodOpen, ...prices], {
        site: b.site,
      });
    },
  },
};
