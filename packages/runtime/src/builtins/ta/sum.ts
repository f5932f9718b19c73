import type { Builder } from '../../ir/builder.ts';
import { constant, isFixed } from '../../ir/emitter.ts';
import { newColumnKey } from '../../ir/history.ts';
import { CONTEXT, type Expression } from '../../ir/program.ts';
import type { Context } from '../../run/context.ts';

/** A mask that keeps every index as it is. */
const NO_WRAP = 2 ** 30 - 1;

/** The ring holds a pair for each total that a window reaches back to, and one for a tick that may be undone. */
const maskFor = (length: number) => (length < NO_WRAP / 8 ? (2 << (32 - Math.clz32(length + 1))) - 1 : NO_WRAP);

const ringOf = ({ columns, bars }: Context, key: number, mask: number) =>
  columns.scratch(key, Math.min(mask + 1, 2 * (bars.count + 1)));

/**
 * The sum of the last `length` values that are not na, as the difference of two running totals. A total is two floats,
 * the second taking exactly what the first rounds away (Knuth's two-sum). That gives it about 32 digits, so neither a
 * long run nor a spike that has left the window makes the result drift.
 */
export function rollingSum(b: Builder, given: Expression, length: Expression): Expression {
  const source = b.hold(given);
  const present = b.hold(b.present(source));
  const term = b.hold(b.select(present, source, 0));
  // A length that can change may grow again, so all totals are kept for it.
  const mask = isFixed(length) ? b.call('number', maskFor, length) : constant(NO_WRAP);
  const ring = b.atEnter(() => b.invoke('object', ringOf, [CONTEXT, newColumnKey(b), mask]));

  const end = b.recurrence(0, (before) => b.select(present, b.add(before, 2), before));
  let lost: Expression = term;
  const high = b.recurrence(0, (before) => {
    const sum = b.hold(b.add(before, term));
    const kept = b.hold(b.subtract(sum, before));
    lost = b.add(b.subtract(before, b.subtract(sum, kept)), b.subtract(term, kept));
    return sum;
  });
  const low = b.recurrence(0, (before) => b.add(before, lost));
  const slot = b.hold(b.arithmetic('mask', end, mask));
  b.store(ring, slot, high);
  b.store(ring, b.add(slot, 1), low);

  const start = b.hold(b.subtract(end, b.multiply(length, 2)));
  return b.either(
    b.compare('atMost', 0, start),
    () => {
      const first = b.hold(b.arithmetic('mask', start, mask));
      const [oldHigh, oldLow] = [b.element('number', ring, first), b.element('number', ring, b.add(first, 1))];
      return b.add(b.subtract(high, oldHigh), b.subtract(low, oldLow));
    },
    () => Number.NaN,
  );
}
