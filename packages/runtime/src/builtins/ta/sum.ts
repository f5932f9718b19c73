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
  private length = 0;
  private pending = false;

  constructor(context: Context, reach: number) {
    this.window = new Window(context, reach);
  }

  compute(value: number, length: number): number {
    this.pending = value - value === 0;
    if (!this.pending) return this.hold(length) ? this.high + this.low : Number.NaN;
    const full = this.held === length - 1 || this.hold(length - 1);
    const { window, high } = this;
    window.values[window.end] = value;
    this.length = length;
    const sum = high + value;
    const low = this.low + roundingError(high, value, sum);
    this.nextHigh = sum;
    this.nextLow = low;
    return full ? sum + low : Number.NaN;
  }

  commit(): void {
    if (!this.pending) return;
    const { window, nextHigh } = this;
    const leaving = this.held === this.length - 1 ? -(window.values[window.end - this.held] as number) : this.grow();
    const sum = nextHigh + leaving;
    this.high = sum;
    this.low = this.nextLow + roundingError(nextHigh, leaving, sum);
    window.advance();
  }

  private grow(): number {
    this.held++;
    return 0;
  }

  /** Makes the sum cover this many committed values, and says whether there are that many. */
  private hold(count: number): boolean {
    const { values, end } = this.window;
    while (this.held > count) this.add(-(values[end - this.held--] as number));
    while (this.held < count && this.held < end) this.add(values[end - ++this.held] as number);
    return this.held === count;
  }

  private add(value: number): void {
    const sum = this.high + value;
    this.low += roundingError(this.high, value, sum);
    this.high = sum;
  }
}

/** Exactly what `sum`, the float result of `a + b`, lost. */
function roundingError(a: number, b: number, sum: number): number {
  const kept = sum - a;
  return a - (sum - kept) + (b - kept);
}
