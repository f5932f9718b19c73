import type { Builder } from '../../ir/builder.ts';
import { constant, type Operand } from '../../ir/emitter.ts';
import { BAR, type Expression } from '../../ir/program.ts';
import { price } from '../bars.ts';
import type { Family, Implementation } from '../define.ts';
import { moments } from './moments.ts';
import { Bell, bellAverage, Scan } from './scans.ts';
import { Seed } from './seed.ts';
import { rollingSum } from './sum.ts';
import { windowed, withoutGaps } from './window.ts';

export type Average = (b: Builder, source: Expression, length: Expression) => Expression;

export const sma: Average = (b, source, length) =>
  b.hold(b.arithmetic('divide', rollingSum(b, source, length), length));

/** An exponential average that skips na and starts from the mean of its first `length` values. */
function smoothed(b: Builder, given: Expression, length: Expression, weight: Operand): Expression {
  const source = b.hold(given);
  let shown = source;
  b.recurrence(Number.NaN, (last) => {
    const next = b.hold(b.add(last, b.multiply(weight, b.subtract(source, last))));
    // The level stays na until the seed is there, and after that the seed's code no longer runs.
    const [level = next, value = next] = b.choose(
      [
        { test: () => b.present(next), values: () => [next, next] },
        { test: () => b.present(last), values: () => [last, b.select(b.present(source), last, Number.NaN)] },
      ],
      () => {
        const seed = b.stateful(Seed, [source, length], { rare: true });
        return [seed, b.select(b.present(source), seed, Number.NaN)];
      },
    );
    shown = value;
    return level;
  });
  return shown;
}

export const ema: Average = (b, source, length) => smoothed(b, source, length, b.divide(2, b.add(length, 1)));

export const rma: Average = (b, source, length) => smoothed(b, source, length, b.divide(1, length));

/** The sum over the window of each value's deviation from the mean, times its position. */
export const trend: Average = (b, source, length) => moments(b, source, length).trend;

/** The weights are the positions, so this is the plain mean and a term for the trend. An na repeats the value before it. */
const wma: Average = (b, source, length) => {
  const filled = b.recurrence(Number.NaN, (last) => b.orElse(source, last));
  const weights = b.multiply(b.multiply(length, b.add(length, 1)), 0.5);
  const mean = b.add(sma(b, filled, length), b.arithmetic('divide', trend(b, filled, length), weights));
  return b.hold(b.select(b.present(source), mean, Number.NaN));
};

const atLeastOne = (length: number) => Math.max(1, Math.floor(length)) | 0;

/** A built-in of `source` and `length`. */
export const overWindow =
  (average: Average, parameter = 'source'): Implementation =>
  (call, b) =>
    average(b, call.get(parameter), call.length());

export const averages: Family = {
  functions: {
    'ta.sma': overWindow(sma),
    'ta.ema': overWindow(ema),
    'ta.rma': overWindow(rma),
    'ta.wma': overWindow(wma),
    'ta.vwma': overWindow((b, source, length) => {
      const volume = price(b, 'volume');
      return b.divide(sma(b, b.multiply(source, volume), length), sma(b, volume, length));
    }),
    'ta.hma': overWindow((b, source, length) => {
      const [half, root] = [b.multiply(length, 0.5), b.arithmetic('sqrt', length)];
      const lead = b.subtract(
        b.multiply(2, wma(b, source, b.call('number', atLeastOne, half))),
        wma(b, source, length),
      );
      return wma(b, b.hold(lead), b.call('number', atLeastOne, root));
    }),
    'ta.swma': (call, b) => {
      const history = call.history('source');
      const term = (bars: number, weight: number) => b.divide(b.multiply(history.at(constant(bars)), weight), 6);
      return b.add(term(3, 1), term(2, 2), term(1, 2), term(0, 1));
    },
    'ta.alma': (call, b) => {
      const length = call.length();
      const exact = b.hold(b.multiply(call.get('offset'), b.subtract(length, 1)));
      const peak = b.select(call.get('floor'), b.arithmetic('floor', exact), exact);
      // No more weights than there are bars are ever needed, whatever the length.
      const count = b.select(b.compare('atMost', length, b.add(BAR, 1)), length, 0);
      const bell = b.method('object', 'shape', [b.create(Bell), count, peak, b.divide(length, call.get('sigma'))], {
        mutates: true,
      });
      return windowed(b, Scan, [call.get('series'), length, constant(bellAverage), bell]);
    },
    'ta.linreg': (call, b) => {
      const [source, length] = [call.get('source'), call.length()];
      const spread = b.divide(b.multiply(length, b.subtract(b.multiply(length, length), 1)), 12);
      const slope = b.divide(trend(b, source, length), spread);
      const distance = b.subtract(b.multiply(b.subtract(length, 1), 0.5), call.get('offset'));
      return withoutGaps(b, source, length, b.add(sma(b, source, length), b.multiply(slope, distance)));
    },
  },
};
