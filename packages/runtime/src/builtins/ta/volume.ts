import type { Builder } from '../../ir/builder.ts';
import type { Operand } from '../../ir/emitter.ts';
import { BAR, type Expression } from '../../ir/program.ts';
import { blend, price, priceAgo } from '../bars.ts';
import { type Family, perBar } from '../define.ts';
import { periodChanged } from '../periods.ts';
import { around } from './bands.ts';
import { cumulative } from './changes.ts';

const move = (b: Builder) => b.hold(b.subtract(price(b, 'close'), priceAgo(b, 'close')));
const range = (b: Builder) => b.subtract(price(b, 'high'), price(b, 'low'));
const timesVolume = (b: Builder, value: Expression) => b.multiply(value, price(b, 'volume'));

/** Twice the distance of the close from the middle of the bar. */
const lean = (b: Builder) =>
  b.subtract(b.subtract(b.multiply(2, price(b, 'close')), price(b, 'high')), price(b, 'low'));

/** Follows the close, but only on bars whose volume rose (1) or fell (-1). */
const volumeIndex = (direction: 1 | -1) =>
  perBar((b) => {
    const change = b.multiply(direction, b.subtract(price(b, 'volume'), b.orElse(priceAgo(b, 'volume'), 0)));
    const step = b.orElse(b.divide(move(b), priceAgo(b, 'close')), 0);
    const counts = b.and(b.compare('clearlyLess', 0, change), b.not(b.compare('equal', price(b, 'close'), 0)));
    return b.recurrence(1, (index) => b.select(counts, b.add(index, b.multiply(step, index)), index));
  });

/** The volume-weighted mean since the anchor last held, and the deviation about it. Both are na before the first anchor. */
function vwap(
  b: Builder,
  source: Expression,
  anchor: Expression,
): readonly [mean: Expression, deviation: () => Expression] {
  const volume = b.hold(b.select(b.present(source), price(b, 'volume'), 0));
  const total = (term: Operand) =>
    b.recurrence(Number.NaN, (sum) => b.add(b.select(anchor, 0, sum), b.orElse(b.multiply(term, volume), 0)));
  const weight = total(1);
  const mean = b.hold(b.divide(total(source), weight));
  // TradingView's own form. On a period's first bar its rounding decides whether the price is inside the bands.
  const variance = () => b.subtract(b.divide(total(b.multiply(source, source)), weight), b.multiply(mean, mean));
  const deviation = () => b.arithmetic('sqrt', b.arithmetic('max', 0, variance()));
  return [mean, deviation];
}

const newDay = (b: Builder) => b.hold(b.or(b.compare('equal', BAR, 0), periodChanged(b, '1D')));

export const volume: Family = {
  functions: {
    'ta.vwap': (call, b) => {
      const [mean, deviation] = vwap(b, call.get('source'), call.has('anchor') ? call.get('anchor') : newDay(b));
      return call.has('stdev_mult') ? around(b, [mean, b.hold(b.multiply(deviation(), call.get('stdev_mult')))]) : mean;
    },
  },
  variables: {
    'ta.vwap': perBar((b) => vwap(b, blend(b, 'hlc3'), newDay(b))[0]),
    'ta.obv': perBar((b) => cumulative(b, timesVolume(b, b.call('number', Math.sign, move(b))))),
    'ta.pvt': perBar((b) => cumulative(b, timesVolume(b, b.divide(move(b), priceAgo(b, 'close'))))),
    'ta.accdist': perBar((b) => cumulative(b, timesVolume(b, b.orElse(b.divide(lean(b), range(b)), 0)))),
    'ta.iii': perBar((b) => b.divide(lean(b), timesVolume(b, range(b)))),
    'ta.wvad': perBar((b) => timesVolume(b, b.divide(b.subtract(price(b, 'close'), price(b, 'open')), range(b)))),
    'ta.pvi': volumeIndex(1),
    'ta.nvi': volumeIndex(-1),
    'ta.wad': perBar((b) => {
      const [change, close] = [move(b), priceAgo(b, 'close')];
      const from = (edge: Expression) => b.subtract(price(b, 'close'), edge);
      const fall = b.select(b.compare('clearlyLess', change, 0), from(b.arithmetic('max', price(b, 'high'), close)), 0);
      return cumulative(
        b,
        b.select(b.compare('clearlyLess', 0, change), from(b.arithmetic('min', price(b, 'low'), close)), fall),
      );
    }),
  },
};
