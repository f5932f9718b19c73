import type { Builder } from '../../ir/builder.ts';
import type { Expression } from '../../ir/program.ts';
import { price, priceAgo } from '../bars.ts';
import type { Family } from '../define.ts';
import { ema, overWindow, rma, sma, trend } from './averages.ts';
import { trueRange } from './bands.ts';
import { highest, lowest } from './extremes.ts';
import { deviation } from './statistics.ts';
import { rollingSum } from './sum.ts';

const change = (b: Builder, source: Expression) => b.hold(b.subtract(source, b.previous(source)));

// These equal max(move, 0) and max(-move, 0), without a branch that the processor would guess wrong half the time.
const gain = (b: Builder, move: Expression) => b.multiply(b.add(b.arithmetic('abs', move), move), 0.5);
const loss = (b: Builder, move: Expression) => b.multiply(b.subtract(b.arithmetic('abs', move), move), 0.5);

/** The share of the ups, from 0 to 100. With no downs it is 100. */
const strength = (b: Builder, up: Expression, down: Expression) =>
  b.select(
    b.compare('equal', down, 0),
    100,
    b.subtract(100, b.divide(100, b.add(1, b.arithmetic('divide', up, down)))),
  );

function position(b: Builder, source: Expression, high: Expression, low: Expression, length: Expression): Expression {
  const [top, bottom] = [highest(b, high, length), b.hold(lowest(b, low, length))];
  return b.divide(b.multiply(100, b.subtract(source, bottom)), b.subtract(top, bottom));
}

export const oscillators: Family = {
  functions: {
    'ta.rsi': (call, b) => {
      if (call.has('y')) return strength(b, call.get('x'), call.get('y'));
      const [source, length] = [call.get('source'), call.length()];
      // A move is measured from the last value that was not na.
      const move = b.hold(b.subtract(source, b.previous(b.recurrence(Number.NaN, (last) => b.orElse(source, last)))));
      return strength(b, rma(b, gain(b, move), length), rma(b, loss(b, move), length));
    },
    'ta.macd': (call, b) => {
      const source = call.get('source');
      const line = b.hold(b.subtract(ema(b, source, call.length('fastlen')), ema(b, source, call.length('slowlen'))));
      const signal = ema(b, line, call.length('siglen'));
      return [line, signal, b.subtract(line, signal)];
    },
    'ta.stoch': (call, b) => position(b, call.get('source'), call.get('high'), call.get('low'), call.length()),
    'ta.wpr': (call, b) =>
      b.subtract(position(b, price(b, 'close'), price(b, 'high'), price(b, 'low'), call.length()), 100),
    'ta.cci': overWindow((b, source, length) => {
      const mean = sma(b, source, length);
      return b.divide(b.subtract(source, mean), b.multiply(0.015, deviation(b, source, length, mean)));
    }),
    'ta.cmo': overWindow((b, source, length) => {
      const move = change(b, source);
      const [up, down] = [rollingSum(b, gain(b, move), length), rollingSum(b, loss(b, move), length)];
      const total = b.hold(b.add(up, down));
      return b.select(
        b.compare('clearlyLess', 0, total),
        b.arithmetic('divide', b.multiply(100, b.subtract(up, down)), total),
        Number.NaN,
      );
    }, 'series'),
    // On the first bar, which has no move, the flow counts both ways.
    'ta.mfi': overWindow((b, source, length) => {
      const move = change(b, source);
      const flow = (against: Expression) =>
        rollingSum(b, b.multiply(price(b, 'volume'), b.select(against, 0, source)), length);
      return strength(b, flow(b.compare('roughlyAtMost', move, 0)), flow(b.compare('roughlyAtMost', 0, move)));
    }, 'series'),
    'ta.tsi': (call, b) => {
      const move = change(b, call.get('source'));
      const smooth = (source: Expression) =>
        ema(b, ema(b, source, call.length('long_length')), call.length('short_length'));
      return b.divide(smooth(move), smooth(b.arithmetic('abs', move)));
    },
    // Weights count from the newest value, which mirrors the positions about their middle.
    'ta.cog': overWindow((b, source, length) =>
      b.subtract(b.divide(trend(b, source, length), rollingSum(b, source, length)), b.multiply(b.add(length, 1), 0.5)),
    ),
    'ta.dmi': (call, b) => {
      const length = call.length('diLength');
      const up = b.hold(b.subtract(price(b, 'high'), priceAgo(b, 'high')));
      const down = b.hold(b.subtract(priceAgo(b, 'low'), price(b, 'low')));
      const range = rma(b, trueRange(b, false), length);
      const index = (move: Expression, other: Expression) => {
        const larger = b.compare('clearlyLess', gain(b, other), move);
        const counted = b.multiply(b.arithmetic('abs', move), b.select(larger, 1, 0));
        const share = b.divide(b.multiply(100, rma(b, counted, length)), range);
        return b.recurrence(Number.NaN, (last) => b.orElse(share, last));
      };
      const [plus, minus] = [index(up, down), index(down, up)];
      const sum = b.hold(b.add(plus, minus));
      const spread = b.arithmetic(
        'divide',
        b.arithmetic('abs', b.subtract(plus, minus)),
        b.select(b.compare('equal', sum, 0), 1, sum),
      );
      return [plus, minus, b.multiply(100, rma(b, spread, call.length('adxSmoothing')))];
    },
  },
};
