import type { Stateful } from '../../ir/builder.ts';
import type { Context } from '../../run/context.ts';
import { Window } from './window.ts';

/**
 * The sum of the last `length` values that are not na. It is held as two floats, the second taking the rounding
 * errors of the first, so it does not drift however long it runs or whatever has passed through it.
 */
export class RollingSum implements Stateful {
  private readonly window: Window;
  /** The sum of the last `held` committed values. */
  private high = 0;
  private low = 0;
  private held = 0;
  /** The same with the current value. */
  private nextHigh = 0;
  private nextLow = 0;
  private pending = false;

  constructor(context: Context, reach: number) {
    this.window = new Window(context, reach);
  }

  // The two hot methods spell out what `add` does. V8 may inline a method but not what it calls, and then boxes floats.

  compute(value: number, length: number): number {
    const pending = value - value === 0;
    this.pending = pending;
    const count = pending ? length - 1 : length;
    if (this.held !== count) this.hold(count);
    const { window, high } = this;
    const term = pending ? value : 0;
    window.values[window.end] = term;
    const sum = high + term;
    const kept = sum - high;
    const low = this.low + (high - (sum - kept) + (term - kept));
    this.nextHigh = sum;
    this.nextLow = low;
    return this.held === count ? sum + low : Number.NaN;
  }

  commit(): void {
    if (!this.pending) return;
    const { window, nextHigh: high } = this;
    const term = -(window.values[window.end - this.held] as number);
    const sum = high + term;
    const kept = sum - high;
    this.high = sum;
    this.low = this.nextLow + (high - (sum - kept) + (term - kept));
    window.advance();
  }

  /** Makes the sum cover this many committed values, or all if there are fewer. */
  private hold(count: number): void {
    const { values, end } = this.window;
    while (this.held > count) this.add(-(values[end - this.held--] as number));
    while (this.held < count && this.held < end) this.add(values[end - ++this.held] as number);
  }

  /** Knuth's two-sum: `low` gets exactly what the addition rounds away. */
  private add(term: number): void {
    const { high } = this;
    const sum = high + term;
    const kept = sum - high;
    this.low += high - (sum - kept) + (term - kept);
    this.high = sum;
  }
}
