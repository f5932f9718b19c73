import type { Builder } from '../../ir/builder.ts';
import { expression, type Operand } from '../../ir/emitter.ts';
import type { Expression } from '../../ir/program.ts';
import { blend, price, priceAgo } from '../bars.ts';
import type { Call } from '../call.ts';
import type { Family } from '../define.ts';
import { ema, rma, sma } from './averages.ts';
import { ParabolicStop } from './parabolic.ts';
import { stdev } from './statistics.ts';

const barRange = (b: Builder) => b.subtract(price(b, 'high'), price(b, 'low'));

/** Without a close before, it is na or, if `handleNa`, the bar's own range. */
export function trueRange(b: Builder, handleNa: Operand): Expression {
  const range = b.shared(trueRange, () =>
    b.atBarStart(() => {
      const close = priceAgo(b, 'close');
      return b.hold(
        b.subtract(b.arithmetic('max', price(b, 'high'), close), b.arithmetic('min', price(b, 'low'), close)),
      );
    }),
  );
  return b.select(expression(handleNa), b.orElse(range, barRange(b)), range);
}

/** A middle line, and how far the bands lie from it. */
type Channel = (call: Call, b: Builder) => readonly [middle: Expression, distance: Expression];

const bollinger: Channel = (call, b) => {
  const [source, length] = [call.get('series'), call.length()];
  return [sma(b, source, length), b.hold(b.multiply(call.get('mult'), stdev(b, source, length)))];
};

const keltner: Channel = (call, b) => {
  const length = call.length();
  const range = b.select(call.get('useTrueRange'), trueRange(b, false), barRange(b));
  return [ema(b, call.get('series'), length), b.hold(b.multiply(ema(b, range, length), call.get('mult')))];
};

export const around = (b: Builder, [middle, distance]: ReturnType<Channel>) => [
  middle,
  b.add(middle, distance),
  b.subtract(middle, distance),
];

const width = (b: Builder, [middle, distance]: ReturnType<Channel>) => b.divide(b.multiply(2, distance), middle);

function supertrend(call: Call, b: Builder): Expression[] {
  const atr = rma(b, trueRange(b, true), call.length('atrPeriod'));
  const reach = b.hold(b.multiply(call.get('factor'), atr));
  const [close, lastClose] = [price(b, 'close'), priceAgo(b, 'close')];
  const below = (x: Expression, y: Expression) => b.compare('clearlyLess', x, y);
  // A band moves only towards the price, unless the last close broke through it.
  const band = (fresh: Expression, inside: typeof below) =>
    b.recurrence(Number.NaN, (previous) => {
      const last = b.hold(b.orElse(previous, 0));
      return b.select(b.or(inside(fresh, last), inside(last, lastClose)), fresh, last);
    });
  const upper = band(b.hold(b.add(blend(b, 'hl2'), reach)), below);
  const lower = band(b.hold(b.subtract(blend(b, 'hl2'), reach)), (x, y) => below(y, x));
  const started = b.present(b.previous(atr));
  const direction = b.recurrence(1, (last) => {
    const up = b.select(b.compare('equal', last, 1), below(upper, close), b.not(below(close, lower)));
    return b.select(b.and(started, up), -1, 1);
  });
  return [b.select(b.compare('equal', direction, 1), upper, lower), direction];
}

export const bands: Family = {
  functions: {
    'ta.tr': (call, b) => trueRange(b, call.get('handle_na')),
    'ta.atr': (call, b) => rma(b, trueRange(b, true), call.length()),
    'ta.bb': (call, b) => around(b, bollinger(call, b)),
    'ta.bbw': (call, b) => b.multiply(width(b, bollinger(call, b)), call.version >= 5 ? 100 : 1),
    'ta.kc': (call, b) => around(b, keltner(call, b)),
    'ta.kcw': (call, b) => width(b, keltner(call, b)),
    'ta.supertrend': supertrend,
    'ta.sar': (call, b) => b.stateful(ParabolicStop, [call.get('start'), call.get('inc'), call.get('max')]),
  },
  variables: { 'ta.tr': (b) => trueRange(b, false) },
};
