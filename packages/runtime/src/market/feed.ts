import { BarStore } from './bars.ts';
import { Periods } from './calendar.ts';
import type { Instrument } from './symbol.ts';
import type { Timeframe } from './timeframe.ts';

/** The bars of one symbol and timeframe: the caller's own, or a subclass that derives them from others. */
export class Feed {
  readonly periods: Periods;
  protected closes: Float64Array = new Float64Array(0);
  private closesKnown = 0;

  constructor(
    readonly symbol: Instrument,
    readonly timeframe: Timeframe,
    readonly bars = new BarStore(),
  ) {
    this.periods = new Periods(symbol.calendar, timeframe);
  }

  /** Catches up with the bars that it is derived from. */
  sync(): void {}

  /** For each bar, the time from which it is known to be complete. */
  closeTimes(): Float64Array {
    const { count, columns } = this.bars;
    if (this.closesKnown === count) return this.closes;
    this.reserveCloses(count);
    const { closes, periods } = this;
    const { time } = columns;
    for (let i = this.closesKnown; i < count; i++) closes[i] = periods.closeOf(time[i] as number);
    this.closesKnown = count;
    return this.closes;
  }

  protected reserveCloses(count: number): void {
    if (count <= this.closes.length) return;
    const grown = new Float64Array(Math.max(count, this.closes.length * 2));
    grown.set(this.closes);
    this.closes = grown;
  }
}
