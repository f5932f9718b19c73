import type { Stateful } from '../../ir/builder.ts';
import type { Context } from '../../run/context.ts';
import { Window } from './window.ts';

/** The sums start afresh once the squares that went through them outweigh what is left by this much. */
const MAX_CANCELLATION = 1e5;

/** Over the `length - 1` values before the current one, each less `anchor`. Their positions count from 1. */
class Sums {
  /** 0 while they cover nothing. */
  length = 0;
  anchor = Number.NaN;
  plain = Number.NaN;
  squares = Number.NaN;
  weighted = Number.NaN;
  /** The total of all that `squares` has been since it was fresh, which bounds its error. */
  wear = Number.NaN;
}

/**
 * Over the last `length` values that are not na: the sum of their squared deviations from the mean or, if `trend`,
 * the sum of each deviation times its position. Both are as exact as a fresh calculation to about 1e-11.
 */
export class Moments implements Stateful {
  private readonly window: Window;
  private readonly committed = new Sums();
  private readonly fresh = new Sums();
  /** Which of the two the current value goes with, unless it is na. */
  private pending: Sums | undefined = undefined;

  constructor(
    private readonly context: Context,
    reach: number,
  ) {
    this.window = new Window(context, reach);
  }

  compute(value: number, length: number, trend: boolean): number {
    const { window, committed } = this;
    window.values[window.end] = value;
    this.pending = committed;
    const offset = value - committed.anchor;
    const sum = committed.plain + offset;
    const spread = committed.squares + offset * offset - (sum * sum) / length;
    if (!(length === committed.length && spread * MAX_CANCELLATION >= committed.wear))
      return +this.afresh(value, length, trend);
    return trend ? committed.weighted + length * offset - (sum * (length + 1)) / 2 : spread;
  }

  commit(): void {
    const { window, pending, committed } = this;
    if (!pending) return;
    const { length, anchor } = pending;
    committed.length = length;
    if (length > 0) {
      const entering = (window.values[window.end] as number) - anchor;
      const leaving = (window.values[window.end + 1 - length] as number) - anchor;
      const sum = pending.plain + entering;
      const squares = pending.squares + entering * entering;
      committed.anchor = anchor;
      committed.plain = sum - leaving;
      committed.squares = squares - leaving * leaving;
      committed.weighted = pending.weighted + length * entering - sum;
      committed.wear = pending.wear + squares;
    }
    window.advance();
  }

  private afresh(value: number, length: number, trend: boolean): number {
    const { fresh } = this;
    const { values, end } = this.window;
    const present = Number.isFinite(value);
    const last = present ? end : end - 1;
    this.pending = present ? fresh : undefined;
    fresh.length = last + 1 < length ? 0 : length;
    if (fresh.length === 0) return Number.NaN;
    // The last value is the anchor, so few digits cancel and it adds nothing to the sums.
    const anchor = values[last] as number;
    let sum = 0;
    let squares = 0;
    let weighted = 0;
    for (let position = 1; position < length; position++) {
      const offset = (values[last - length + position] as number) - anchor;
      sum += offset;
      squares += offset * offset;
      weighted += position * offset;
    }
    fresh.anchor = anchor;
    fresh.plain = sum;
    fresh.squares = fresh.wear = squares;
    fresh.weighted = weighted;
    this.context.meter.spend(length);
    return trend ? weighted - (sum * (length + 1)) / 2 : Math.max(0, squares - (sum * sum) / length);
  }
}
