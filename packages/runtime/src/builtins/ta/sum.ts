import type { Builder } from '../../ir/builder.ts';
import { isFixed } from '../../ir/emitter.ts';
import type { Expression } from '../../ir/program.ts';
import { maskOf, Ring, SharedMask } from './ring.ts';

/**
 * The running total of the values that are not na, and its past. A total is two floats, the second taking exactly what
 * the first rounds away (Knuth's two-sum). That gives it about 32 digits, so neither a long run nor a spike that has
 * left the window makes a difference of two totals drift.
 */
function totalsOf(b: Builder, source: Expression, mask: Expression) {
  const ring = new Ring(b, mask, 2);
  const [end, high, low] = [b.running(0, true), b.running(0), b.running(0)];
  b.when(b.present(source), () => {
    const sum = b.hold(b.add(high, source));
    const kept = b.hold(b.subtract(sum, high));
    b.assign(low, b.add(low, b.add(b.subtract(high, b.subtract(sum, kept)), b.subtract(source, kept))));
    b.assign(high, sum);
    b.assign(end, b.arithmetic('after', end, 1));
    ring.write(ring.row(end), high, low);
  });
  return { ring, end, high, low };
}

/**
 * The sums that run on every bar over one price share its totals. Only the sum that uses a length depends on it, so a
 * request never works out a length that is meant for the chart.
 */
function sharedTotals(b: Builder, source: Expression, length: Expression) {
  const { lengths, totals } = b.shared(source, () => {
    const shared = b.create(SharedMask);
    const mask = b.variable('number', 'state', 0, 'steady', true);
    b.atEnter(() => b.assign(mask, b.property('number', shared, 'mask')));
    return { lengths: shared, totals: b.atBarStart(() => totalsOf(b, source, mask)) };
  });
  return [totals, b.atSetup(() => b.method('number', 'fit', [lengths, length]))] as const;
}

/** The sum of the last `length` values that are not na. */
export function rollingSum(b: Builder, given: Expression, count: Expression): Expression {
  const source = b.hold(given);
  const [{ ring, end, high, low }, length] =
    b.everyBar && b.early.has(source) && isFixed(count)
      ? sharedTotals(b, source, count)
      : [totalsOf(b, source, maskOf(b, count)), count];
  const start = b.hold(b.arithmetic('before', end, length));
  return b.either(
    b.compare('atMost', 0, start),
    () => {
      const row = ring.row(start);
      return b.add(b.subtract(high, ring.read(row)), b.subtract(low, ring.read(row, 1)));
    },
    () => Number.NaN,
  );
}
