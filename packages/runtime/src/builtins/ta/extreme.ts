import type { Builder } from '../../ir/builder.ts';
import { isFixed } from '../../ir/emitter.ts';
import { CONTEXT, type Expression } from '../../ir/program.ts';
import type { Context } from '../../run/context.ts';
import { maskOf, Ring } from './ring.ts';

/** What stands for na, which never wins. */
const NOTHING = -Number.MAX_VALUE;

/** A row holds a value, the highest from there to the end of the old part, and the place of that. */
const WIDTH = 3;
const TOP = 1;
const TOP_AT = 2;

/** Finds the winners from `first` up to `from`, going on from the one of `from` unless the old part ends there. */
function cover(
  { meter }: Context,
  cells: Float64Array,
  mask: number,
  first: number,
  from: number,
  split: number,
): void {
  const last = (from & mask) * WIDTH;
  if (from === split) cells[last + TOP] = NOTHING;
  let top = cells[last + TOP] as number;
  let at = cells[last + TOP_AT] as number;
  for (let place = from - 1; place >= first; place--) {
    const row = ((place & mask) * WIDTH) | 0;
    const value = cells[row] as number;
    if (value >= top) {
      top = value;
      at = place;
    }
    cells[(row + TOP) | 0] = top;
    cells[(row + TOP_AT) | 0] = at;
  }
  meter.spend((from - first) >> 4);
}

/**
 * The highest of the last `length` values, and how many calls ago it was; of equal ones, the oldest. Values that are
 * na take up their place but never win, and the count starts with the first that is not na.
 *
 * The window has an old part, whose winners are worked out in one backward pass, and a new part with a running best.
 * When the old part has run out, the new one takes its place. That costs the same for any length. What an undone tick
 * leaves of winners still holds: they only reach further into committed values.
 */
export function highestOf(b: Builder, given: Expression, length: Expression, wanted: 'value' | 'age'): Expression {
  const source = b.hold(given);
  const ring = new Ring(b, maskOf(b, length), WIDTH);
  const [end, from, split] = [b.running(0, true), b.running(0, true), b.running(0, true)];
  const value = b.hold(b.orElse(source, NOTHING));
  b.when(b.or(b.compare('less', 0, end), b.present(source)), () => b.assign(end, b.arithmetic('after', end, 1)));
  ring.write(ring.row(end), value);

  const best = b.running(NOTHING);
  const bestAt = wanted === 'age' ? b.running(0, true) : undefined;
  if (bestAt) b.assign(bestAt, b.select(b.compare('less', best, value), end, bestAt));
  b.assign(best, b.arithmetic('larger', best, value));

  const first = b.hold(b.arithmetic('before', b.arithmetic('after', end, 1), length));
  const winner = () => {
    const used = b.compare('atMost', split, first);
    b.when(isFixed(length) ? used : b.or(used, b.compare('less', first, from)), () => {
      b.when(used, () => {
        for (const place of [from, split, bestAt]) if (place) b.assign(place, end);
        b.assign(best, value);
      });
      b.invoke('scalar', cover, [CONTEXT, ring.cells, ring.mask, first, from, split], { mutates: true, rare: true });
      b.assign(from, first);
    });
    const row = ring.row(first);
    const old = ring.read(row, TOP);
    const top = b.hold(b.arithmetic('larger', old, best));
    const result = bestAt
      ? b.subtract(b.select(b.compare('atMost', best, old), ring.read(row, TOP_AT), bestAt), end)
      : top;
    return b.select(b.compare('less', NOTHING, top), result, Number.NaN);
  };
  return b.either(b.compare('less', 0, first), winner, () => Number.NaN);
}
