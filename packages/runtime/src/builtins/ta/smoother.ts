import type { Stateful } from '../../ir/builder.ts';

/** An exponential average that skips na and starts from the mean of its first `length` values. */
export class Smoother implements Stateful {
  /** The average or, until there are enough values, their sum. */
  private level = 0;
  private count = 0;
  private nextLevel = 0;
  private nextCount = 0;

  compute(value: number, length: number, weight: number): number {
    const { level } = this;
    if (!(this.count >= length && value - value === 0)) return this.start(value, length);
    const next = level + weight * (value - level);
    this.nextLevel = next;
    return next;
  }

  commit(): void {
    this.level = this.nextLevel;
    this.count = this.nextCount;
  }

  private start(value: number, length: number): number {
    const present = value - value === 0;
    const ready = present && this.count + 1 >= length;
    this.nextCount = ready ? 2 ** 30 - 1 : this.count + Number(present);
    this.nextLevel = ready ? (this.level + value) / length : this.level + (present ? value : 0);
    return ready ? this.nextLevel : Number.NaN;
  }
}
