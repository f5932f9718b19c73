import type { Builder, Stateful, StatefulOptions } from '../../ir/builder.ts';
import { isFixed, type Operand } from '../../ir/emitter.ts';
import type { Expression } from '../../ir/program.ts';
import type { Context } from '../../run/context.ts';

/**
 * The latest values that a call has committed, oldest first and without a break, up to `values[end - 1]`.
 * `values[end]` is free for the current bar, so `end + 1` values are at hand.
 */
export class Window {
  values: Float64Array;
  end = 0;

  /** It keeps at least `reach` committed values. */
  constructor(
    private readonly context: Context,
    private readonly reach: number,
  ) {
    this.values = context.meter.allocate(128);
  }

  /** Commits `values[end]`. */
  advance(): void {
    if (++this.end === this.values.length) this.makeRoom();
  }

  private makeRoom(): void {
    const { values, end, reach } = this;
    if (reach * 4 > end) this.values = this.context.meter.grow(values, end * 2);
    else {
      values.copyWithin(0, end - reach, end);
      this.end = reach | 0;
    }
  }
}

/** The state of a built-in that looks at a window. Its `compute` takes the value, the length, and anything else. */
export type Windowed = new (context: Context, reach: number) => Stateful;

/** A length that can change may grow again, so all values are kept for it. */
export function windowed(
  b: Builder,
  type: Windowed,
  [source, length, ...rest]: readonly [Operand, Expression, ...Operand[]],
  options?: StatefulOptions,
): Expression {
  return b.stateful(type, [source, length, ...rest], { ...options, parameters: [isFixed(length) ? length : Infinity] });
}

/** For built-ins that do not skip na: the value, but na unless the source's last `count` values were all there. */
export function withoutGaps(b: Builder, source: Expression, count: Operand, value: Expression): Expression {
  const run = b.recurrence(0, (before) => b.select(b.present(source), b.add(before, 1), 0));
  return b.select(b.compare('atMost', count, run), value, Number.NaN);
}
