import type { Builder } from '../../ir/builder.ts';
import { isFixed } from '../../ir/emitter.ts';
import { CONTEXT, type Expression } from '../../ir/program.ts';
import type { Context } from '../../run/context.ts';
import { maskOf, Ring } from './ring.ts';

/** The sums start afresh once the squares that went through them outweigh what is left by this much. */
const MAX_CANCELLATION = 1e5;

/** Over some values, each less `anchor`. Their positions count from 1. */
class Sums {
  anchor = Number.NaN;
  plain = Number.NaN;
  squares = Number.NaN;
  weighted = Number.NaN;
}

const TOO_FEW = new Sums();

function sumAfresh({ meter }: Context, values: Float64Array, mask: number, end: number, length: number): Sums {
  if (end < length) return TOO_FEW;
  // The last value is the anchor, so few digits cancel and it adds nothing to the sums.
  const sums = new Sums();
  sums.anchor = values[end & mask] as number;
  sums.plain = sums.squares = sums.weighted = 0;
  for (let position = 1; position < length; position++) {
    const offset = (values[(end - length + position) & mask] as number) - sums.anchor;
    sums.plain += offset;
    sums.squares += offset * offset;
    sums.weighted += position * offset;
  }
  meter.spend(length);
  return sums;
}

/**
 * Over the last `length` values that are not na: the sum of their squared deviations from the mean, and the sum of each
 * deviation times its position. Both are as exact as a fresh calculation to about 1e-11.
 */
export function moments(b: Builder, given: Expression, length: Expression): { spread: Expression; trend: Expression } {
  const source = b.hold(given);
  const ring = new Ring(b, maskOf(b, length), 1);
  const end = b.running(0, true);
  b.when(b.present(source), () => {
    b.assign(end, b.arithmetic('after', end, 1));
    ring.write(ring.row(end), source);
  });

  // Between bars the sums are over the `length - 1` values that stay.
  const sum = () => b.running(Number.NaN);
  const sums = { anchor: sum(), plain: sum(), squares: sum(), weighted: sum() };
  const { anchor, plain, squares, weighted } = sums;
  /** The total of all that `squares` has been since it was fresh, which bounds its error. */
  const wear = sum();
  const entering = b.hold(b.subtract(source, anchor));
  b.assign(plain, b.add(plain, entering));
  b.assign(squares, b.add(squares, b.multiply(entering, entering)));
  b.assign(weighted, b.add(weighted, b.multiply(length, entering)));
  const deviations = b.subtract(squares, b.arithmetic('divide', b.multiply(plain, plain), length));
  const spread = b.variable('number');
  b.assign(spread, deviations);

  const exact = b.compare('atMost', wear, b.multiply(spread, MAX_CANCELLATION));
  const holds = isFixed(length) ? exact : b.and(b.compare('equal', length, b.previous(length)), exact);
  b.when(b.not(holds), () => {
    const operands = [CONTEXT, ring.cells, ring.mask, end, length];
    const fresh = b.invoke('scalar', sumAfresh, operands, { rare: true });
    for (const [name, variable] of Object.entries(sums)) b.assign(variable, b.property('number', fresh, name));
    b.assign(wear, 0);
    b.assign(spread, b.arithmetic('max', 0, deviations));
  });
  const trend = b.hold(b.subtract(weighted, b.multiply(plain, b.multiply(b.add(length, 1), 0.5))));

  const first = b.arithmetic('max', 0, b.arithmetic('before', b.arithmetic('after', end, 1), length));
  const leaving = b.hold(b.subtract(ring.read(ring.row(first)), anchor));
  b.assign(wear, b.add(wear, squares));
  b.assign(weighted, b.subtract(weighted, plain));
  b.assign(plain, b.subtract(plain, leaving));
  b.assign(squares, b.subtract(squares, b.multiply(leaving, leaving)));
  return { spread, trend };
}
