import type { Stateful } from '../../ir/builder.ts';
import { TOLERANCE } from '../../ir/operators.ts';
import type { Context } from '../../run/context.ts';

class Trend {
  /** 1 while the stop is below the price, -1 while above, and 0 before the start. */
  side = 0;
  stop = Number.NaN;
  /** The furthest price since the last reversal. */
  extreme = Number.NaN;
  acceleration = Number.NaN;
}

/** Wilder's parabolic stop and reverse. */
export class ParabolicStop implements Stateful {
  private last = new Trend();
  private next = new Trend();

  constructor(private readonly context: Context) {}

  compute(start: number, increment: number, maximum: number): number {
    const { bar, bars } = this.context;
    const { close } = bars.columns;
    if (bar === 0) return Number.NaN;
    let { side, stop, extreme, acceleration } = this.last;
    let fresh = side === 0;
    if (fresh) {
      side = (close[bar] as number) > (close[bar - 1] as number) ? 1 : -1;
      [stop, extreme, acceleration] = [this.edge(-side, bar - 1), this.edge(side, bar), start];
    }
    stop += acceleration * (extreme - stop);
    if (side * (stop - this.edge(-side, bar)) > TOLERANCE) {
      stop = side * Math.max(side * extreme, side * this.edge(side, bar));
      side = -side;
      extreme = this.edge(side, bar);
      acceleration = start;
      fresh = true;
    }
    if (!fresh && side * (this.edge(side, bar) - extreme) > TOLERANCE) {
      extreme = this.edge(side, bar);
      acceleration = Math.min(acceleration + increment, maximum);
    }
    // The stop never enters the range of the two bars before.
    stop =
      side * Math.min(side * stop, side * this.edge(-side, bar - 1), side * this.edge(-side, Math.max(0, bar - 2)));
    const { next } = this;
    next.side = side;
    next.stop = stop;
    next.extreme = extreme;
    next.acceleration = acceleration;
    return stop;
  }

  commit(): void {
    [this.last, this.next] = [this.next, this.last];
  }

  /** A bar's high (1) or low (-1). */
  private edge(side: number, bar: number): number {
    const { high, low } = this.context.bars.columns;
    return (side > 0 ? high : low)[bar] as number;
  }
}
