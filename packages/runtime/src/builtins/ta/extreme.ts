import type { Stateful } from '../../ir/builder.ts';
import type { Context } from '../../run/context.ts';

/**
 * The highest of the last `length` values, or if `age` how many calls ago it was; of equal ones, the oldest. Values
 * that are na take up their place but never win, and the count starts with the first that is not na.
 */
export class Highest implements Stateful {
  /** From 0 up to `top`: each committed value that no later one exceeds, and the call that gave it. */
  private values: Float64Array;
  private calls: Float64Array;
  private top = 0;
  /** The first of them that lies within the window. */
  private head = 0;
  private count = 0;
  private current = 0;

  constructor(
    private readonly context: Context,
    private readonly reach: number,
  ) {
    this.values = context.meter.allocate(128);
    this.calls = context.meter.allocate(128);
  }

  compute(value: number, length: number, age: boolean): number {
    const { calls, top, count } = this;
    const oldest = count - length;
    let { head } = this;
    while (head < top && (calls[head] as number) <= oldest) head++;
    while (head > 0 && (calls[head - 1] as number) > oldest) head--;
    this.head = head;
    this.current = value;
    if (oldest < -1) return Number.NaN;
    const best = this.values[head] as number;
    if (head < top && !(value > best)) return age ? (calls[head] as number) - count : best;
    return age ? value - value : value;
  }

  commit(): void {
    const { values, current } = this;
    let { top } = this;
    if (current - current === 0) {
      while (top > 0 && (values[top - 1] as number) < current) top--;
      values[top] = current;
      this.calls[top] = this.count;
      if (this.head > top) this.head = top;
      this.top = ++top;
      if (top === values.length) this.makeRoom();
    }
    if (top > 0) this.count++;
  }

  private makeRoom(): void {
    const { head, top, context } = this;
    if (this.reach === Infinity || head * 2 < top) {
      this.values = context.meter.grow(this.values, top * 2);
      this.calls = context.meter.grow(this.calls, top * 2);
      return;
    }
    this.values.copyWithin(0, head, top);
    this.calls.copyWithin(0, head, top);
    this.top -= head;
    this.head = 0;
  }
}
