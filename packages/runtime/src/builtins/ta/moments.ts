import type { Stateful } from '../../ir/builder.ts';
import type { Context } from '../../run/context.ts';
import { Window } from './window.ts';

/** The sums start afresh once the squares that went through them outweigh what is left by this much. */
const MAX_CANCELLATION = 1e5;

/**
 * Sums over the last `length` values that are not na, each taken from a nearby `anchor` so that few digits cancel.
 * `compute` gives the sum of squared deviations from the mean or, if `trend`, the sum of each deviation times its
 * position. Both are as exact as a fresh calculation to about 1e-11.
 */
export class Moments implements Stateful {
  private readonly window: Window;
  /** Over the last `length - 1` committed values, whose positions count from 1. */
  private sum = 0;
  private squares = 0;
  private weighted = 0;
  private anchor = 0;
  /** The sum of all that `squares` has been since it was fresh, which bounds its error. */
  private wear = 0;
  /** 0 while the sums cover nothing. */
  private length = 0;
  private pending = false;

  constructor(
    private readonly context: Context,
    reach: number,
  ) {
    this.window = new Window(context, reach);
  }

  compute(value: number, length: number, trend: boolean): number {
    const { window } = this;
    this.pending = value - value === 0;
    if (!this.pending) return window.end < length ? Number.NaN : this.fresh(window.end - 1, length, trend, false);
    window.values[window.end] = value;
    if (length === this.length) {
      const offset = value - this.anchor;
      const sum = this.sum + offset;
      const spread = this.squares + offset * offset - (sum * sum) / length;
      if (spread * MAX_CANCELLATION >= this.wear)
        return trend ? this.weighted + length * offset - (sum * (length + 1)) / 2 : spread;
    }
    this.length = 0;
    return window.end + 1 < length ? Number.NaN : this.fresh(window.end, length, trend, true);
  }

  commit(): void {
    if (!this.pending) return;
    const { window, length, anchor } = this;
    if (length > 0) {
      const entering = (window.values[window.end] as number) - anchor;
      const leaving = (window.values[window.end + 1 - length] as number) - anchor;
      const sum = this.sum + entering;
      const squares = this.squares + entering * entering;
      this.weighted += length * entering - sum;
      this.sum = sum - leaving;
      this.squares = squares - leaving * leaving;
      this.wear += squares;
    }
    window.advance();
  }

  /** Works the result out from the window that ends at `last`, and if asked `keep`s the sums. */
  private fresh(last: number, length: number, trend: boolean, keep: boolean): number {
    const { values } = this.window;
    // The last value is the anchor, so it adds nothing to the sums.
    const anchor = values[last] as number;
    let [sum, squares, weighted] = [0, 0, 0];
    for (let position = 1; position < length; position++) {
      const offset = (values[last - length + position] as number) - anchor;
      sum += offset;
      squares += offset * offset;
      weighted += position * offset;
    }
    if (keep) {
      this.sum = sum;
      this.squares = squares;
      this.weighted = weighted;
      this.anchor = anchor;
      this.length = length;
      this.wear = squares;
    }
    this.context.meter.spend(length);
    return trend ? weighted - (sum * (length + 1)) / 2 : Math.max(0, squares - (sum * sum) / length);
  }
}
