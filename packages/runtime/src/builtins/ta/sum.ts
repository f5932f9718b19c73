import type { Builder } from '../../ir/builder.ts';
import type { Expression } from '../../ir/program.ts';
import { Ring } from './ring.ts';

/**
 * The sum of the last `length` values that are not na, as the difference of two running totals. A total is two floats,
 * the second taking exactly what the first rounds away (Knuth's two-sum). That gives it about 32 digits, so neither a
 * long run nor a spike that has left the window makes the result drift.
 */
export function rollingSum(b: Builder, given: Expression, length: Expression): Expression {
  const source = b.hold(given);
  const ring = new Ring(b, length, 2);
  const [end, high, low] = [b.running(0, true), b.running(0), b.running(0)];
  b.when(b.present(source), () => {
    const sum = b.hold(b.add(high, source));
    const kept = b.hold(b.subtract(sum, high));
    b.assign(low, b.add(low, b.add(b.subtract(high, b.subtract(sum, kept)), b.subtract(source, kept))));
    b.assign(high, sum);
    b.assign(end, b.arithmetic('after', end, 1));
    ring.write(ring.row(end), high, low);
  });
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
