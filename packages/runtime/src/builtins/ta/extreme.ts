import type { Stateful } from '../../ir/builder.ts';
import type { Context } from '../../run/context.ts';
import { Window } from './window.ts';

/**
 * The highest of the last `length` values, or if `age` how many calls ago it was; of equal ones, the oldest. Values
 * that are na take up their place but never win, and the count starts with the first that is not na.
 *
 * The window has an old part, whose winners are worked out in one backward pass, and a new part with a running best.
 * When the old part has run out, the new one takes its place. That costs the same for any length.
 */
export class Highest implements Stateful {
  private readonly window: Window;
  /** For each place from `from` up to `split`, where the highest from there up to `split` is. */
  private winners: Float64Array;
  private from = 0;
  private split = 0;
  /** The highest of the committed values from `split` on, and the same with the current value. */
  private best = -Infinity;
  private bestAt = 0;
  private next = -Infinity;
  private nextAt = 0;

  constructor(
    private readonly context: Context,
    reach: number,
  ) {
    this.window = new Window(context, reach);
    this.winners = context.meter.allocate(0);
  }

  compute(value: number, length: number, age: boolean): number {
    const { values, end } = this.window;
    const first = end + 1 - length;
    values[end] = value;
    if (first >= this.split || first < this.from) this.cover(first);
    let { best, bestAt } = this;
    if (value > best) {
      best = value;
      bestAt = end;
    }
    this.next = best;
    this.nextAt = bestAt;
    if (first < 0) return Number.NaN;
    const oldAt = this.winners[first] as number;
    const old = values[oldAt | 0] as number;
    if (old >= best) return age === true ? oldAt - end : old;
    return best === -Infinity ? Number.NaN : age === true ? bestAt - end : best;
  }

  commit(): void {
    const { window } = this;
    const { end } = window;
    if (end === 0 && this.next === -Infinity) return;
    this.best = this.next;
    this.bestAt = this.nextAt;
    window.advance();
    // The values have moved, so the places that were noted no longer hold.
    if (window.end < end) this.from = this.split = 0;
  }

  private cover(first: number): void {
    if (first < 0) return;
    const { values, end } = this.window;
    if (this.winners.length < values.length) this.winners = this.context.meter.grow(this.winners, values.length);
    const { winners } = this;
    if (first >= this.split) {
      this.from = this.split = winners[end] = end;
      this.best = -Infinity;
    }
    let at = this.from < this.split ? (winners[this.from] as number) | 0 : this.from - 1;
    let best = Number.isNaN(values[at]) ? -Infinity : (values[at] as number);
    for (let i = this.from - 1; i >= first; i--) {
      const value = values[i] as number;
      if (value >= best) {
        best = value;
        at = i;
      }
      winners[i] = at;
    }
    this.context.meter.spend((this.from - first) >> 4);
    this.from = first;
  }
}
