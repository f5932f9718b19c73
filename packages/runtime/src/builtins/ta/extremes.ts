import type { Builder } from '../../ir/builder.ts';
import { constant } from '../../ir/emitter.ts';
import type { Expression } from '../../ir/program.ts';
import { PineError } from '../../run/errors.ts';
import { price } from '../bars.ts';
import type { Call } from '../call.ts';
import type { Family, Implementation } from '../define.ts';
import { type Average, overWindow } from './averages.ts';
import { highestOf } from './extreme.ts';
import { pivot, Scan } from './scans.ts';
import { windowed } from './window.ts';

/** A low is a high of the negated series. */
type Side = 'high' | 'low';

const facing = (b: Builder, side: Side, value: Expression) => (side === 'high' ? value : b.negate(value));

const extreme =
  (side: Side): Average =>
  (b, source, length) =>
    facing(b, side, highestOf(b, facing(b, side, source), length, 'value'));

export const highest = extreme('high');
export const lowest = extreme('low');

const sourceOr = (call: Call, b: Builder, side: Side) => (call.has('source') ? call.get('source') : price(b, side));

const extremeValue =
  (side: Side): Implementation =>
  (call, b) =>
    extreme(side)(b, sourceOr(call, b, side), call.length());

const extremeAge =
  (side: Side): Implementation =>
  (call, b) =>
    highestOf(b, facing(b, side, sourceOr(call, b, side)), call.length(), 'age');

/** A count of bars or occurrences, for which 0 is allowed. */
export function checkCount(count: number, parameter: string, callee: string): number {
  if (count >= 0) return Math.min(Math.trunc(count), 2 ** 29) | 0;
  throw new PineError(
    `The ${parameter} of ${callee}() must be 0 or more, but it is ${Number.isNaN(count) ? 'na' : count}.`,
  );
}

const pivotOf =
  (side: Side): Implementation =>
  (call, b) => {
    const count = (key: string) => b.attempt('number', checkCount, call.get(key), key, call.name);
    const right = count('rightbars');
    const length = b.hold(b.add(count('leftbars'), right, 1));
    return facing(
      b,
      side,
      windowed(b, Scan, [facing(b, side, sourceOr(call, b, side)), length, constant(pivot), right]),
    );
  };

const allTime =
  (operator: 'max' | 'min'): Implementation =>
  (call, b) => {
    const source = call.get('source');
    return b.recurrence(Number.NaN, (best) => b.orElse(b.arithmetic(operator, best, source), b.orElse(best, source)));
  };

export const extremes: Family = {
  functions: {
    'ta.highest': extremeValue('high'),
    'ta.lowest': extremeValue('low'),
    'ta.highestbars': extremeAge('high'),
    'ta.lowestbars': extremeAge('low'),
    'ta.pivothigh': pivotOf('high'),
    'ta.pivotlow': pivotOf('low'),
    'ta.max': allTime('max'),
    'ta.min': allTime('min'),
    'ta.range': overWindow((b, source, length) => b.subtract(highest(b, source, length), lowest(b, source, length))),
  },
};
