import { Feed } from './feed.ts';
import type { Instrument } from './symbol.ts';
import type { Timeframe } from './timeframe.ts';

/** Whether bars of one timeframe add up to bars of another. */
export function canBuild(from: Timeframe, to: Timeframe): boolean {
  if (from.text === to.text) return true;
  if (to.intraday) return to.seconds % from.seconds === 0;
  if (from.intraday || from.text === '1D') return from.unit !== 'T';
  return from.unit === to.unit && to.count % from.count === 0;
}

/** Bars of a longer timeframe, built from the source's. */
export class Resampled extends Feed {
  /** For each bar, the first source bar after it. */
  private ends = new Int32Array(0);
  private closesDone = 0;
  private revision = -1;

  constructor(
    private readonly source: Feed,
    timeframe: Timeframe,
  ) {
    super(source.symbol, timeframe);
  }

  override closeTimes(): Float64Array {
    const { bars, source, ends } = this;
    if (this.closesDone === bars.count) return this.closes;
    this.reserveCloses(bars.count);
    const [{ closes }, sourceCloses] = [this, source.closeTimes()];
    // A short day ends its period early, which only the next bar shows.
    for (let i = this.closesDone; i < bars.count; i++) closes[i] = sourceCloses[(ends[i] as number) - 1] as number;
    const { close } = this.periods.seek(source.bars.timeAt(ends[bars.count - 2] ?? 0));
    closes[bars.count - 1] = Math.max(closes[bars.count - 1] as number, close);
    this.closesDone = bars.count;
    return closes;
  }

  override sync(): void {
    const { source, bars, periods } = this;
    source.sync();
    if (source.bars.revision === this.revision) return;
    const { count, forming } = source.bars;
    // The last bar is built afresh until a later one begins.
    const first = Math.max(0, bars.count - 1);
    let built = first;
    for (let room = Math.ceil((count * source.timeframe.seconds) / this.timeframe.seconds) + 2; ; room = 2 * built) {
      if (room > this.ends.length) this.reserve(Math.max(room, 2 * this.ends.length));
      built = this.build(built);
      bars.count = built;
      if (this.ends[built - 1] === count) break;
    }
    bars.forming = forming || source.periods.closeOf(source.bars.timeAt(count - 1)) < periods.end;
    bars.revision++;
    if (this.revision < 0) bars.history = bars.count;
    this.closesDone = Math.min(this.closesDone, first);
    this.revision = source.bars.revision;
  }

  private reserve(capacity: number): void {
    const ends = new Int32Array(capacity);
    ends.set(this.ends);
    this.ends = ends;
    this.bars.reserve(capacity);
  }

  /** Builds bars from this one on, until the source or the room runs out, and says how many there then are. */
  private build(first: number): number {
    const { periods, ends } = this;
    const { count, columns } = this.source.bars;
    const { time, open, high, low, close, volume } = columns;
    const built = this.bars.columns;
    let index = first;
    for (let from = ends[first - 1] ?? 0; from < count && index < ends.length; index++) {
      const opened = time[from] as number;
      const { end } = periods.seek(opened);
      let top = from;
      let bottom = from;
      let traded = volume[from] as number;
      let to = from + 1;
      for (; to < count && (time[to] as number) < end; to++) {
        // No branch depends on a price, so none is mispredicted.
        top = (top + ((to - top) & (0 - +((high[to] as number) > (high[top] as number))))) | 0;
        bottom = (bottom + ((to - bottom) & (0 - +((low[to] as number) < (low[bottom] as number))))) | 0;
        traded += volume[to] as number;
      }
      built.time[index] = Math.min(periods.open, opened);
      built.open[index] = open[from] as number;
      built.high[index] = high[top] as number;
      built.low[index] = low[bottom] as number;
      built.close[index] = close[to - 1] as number;
      built.volume[index] = traded;
      from = ends[index] = to;
    }
    return index;
  }
}

type Prices = readonly [open: number, high: number, low: number, close: number];

/** The source's bars from `skip` on, with other prices. `reprice` also gets the new prices of the bar before. */
export class Repriced extends Feed {
  private done = 0;
  private revision = -1;

  constructor(
    private readonly source: Feed,
    symbol: Instrument,
    private readonly reprice: (prices: Prices, time: number, before: Prices | undefined) => Prices,
    private readonly skip = 0,
  ) {
    super(symbol, source.timeframe);
  }

  override closeTimes(): Float64Array {
    return this.source.closeTimes().subarray(this.skip);
  }

  override sync(): void {
    const { source, bars, skip } = this;
    source.sync();
    if (source.bars.revision === this.revision) return;
    const pricesOf = ({ bars: { columns } }: Feed, i: number) =>
      [columns.open[i], columns.high[i], columns.low[i], columns.close[i]] as Prices;
    for (let i = this.done; i + skip < source.bars.count; i++) {
      const time = source.bars.timeAt(i + skip);
      const prices = this.reprice(pricesOf(source, i + skip), time, i > 0 ? pricesOf(this, i - 1) : undefined);
      bars.put(i, time, ...prices, source.bars.columns.volume[i + skip] as number);
    }
    bars.forming = source.bars.forming;
    bars.history = source.bars.history - skip;
    this.done = Math.max(0, bars.count - 1);
    this.revision = source.bars.revision;
  }
}

export const heikinAshi = (source: Feed, tickerid: string): Feed =>
  new Repriced(source, source.symbol.renamed(tickerid), ([open, high, low, close], _, before) => {
    const start = before ? (before[0] + before[3]) / 2 : (open + close) / 2;
    const end = (open + high + low + close) / 4;
    return [start, Math.max(high, start, end), Math.min(low, start, end), end];
  });

/** The last `count` bars that the source has now, and all that follow. */
export function lastBars(source: Feed, count: number): Feed {
  source.sync();
  const skip = source.bars.count - Math.trunc(count);
  return count >= 1 && skip > 0 ? new Repriced(source, source.symbol, (prices) => prices, skip) : source;
}
