import type { Stateful } from '../../ir/builder.ts';

/** The mean of the first `length` values that are not na, once there are that many. */
export class Seed implements Stateful {
  private sum = 0;
  private count = 0;
  private current = 0;

  compute(value: number, length: number): number {
    this.current = value;
    return this.count + 1 >= length ? (this.sum + value) / length : Number.NaN;
  }

  commit(): void {
    if (!Number.isFinite(this.current)) return;
    this.sum += this.current;
    this.count++;
  }
}
