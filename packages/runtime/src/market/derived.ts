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
  /** The source bar with which the last bar began. That bar is built afresh until a later one begins. */
  private first = 0;
  private revision = -1;

  constructor(
    private readonly source: Feed,
    timeframe: Timeframe,
  ) {
    super(source.symbol, timeframe);
  }

  override closeTimes(): Float64Array {
    return this.closes;
  }

  override sync(): void {
    const { source, bars, periods } = this;
    source.sync();
    if (source.bars.revision === this.revision) return;
    const { time, open, high, low, close, volume } = source.bars.columns;
    const { count, forming } = source.bars;
    const sourceCloses = source.closeTimes();
    if (bars.count === 0) {
      const expected = Math.ceil((count * source.timeframe.seconds) / this.timeframe.seconds) + 2;
      bars.reserve(expected);
      this.reserveCloses(expected);
    }
    for (let from = this.first, index = Math.max(0, bars.count - 1); from < count; index++) {
      const { end } = periods.seek(time[from] as number);
      let highest = high[from] as number;
      let lowest = low[from] as number;
      let traded = volume[from] as number;
      let to = from + 1;
      for (; to < count && (time[to] as number) < end; to++) {
        highest = Math.max(highest, high[to] as number);
        lowest = Math.min(lowest, low[to] as number);
        traded += volume[to] as number;
      }
      bars.put(
        index,
        Math.min(periods.open, time[from] as number),
        open[from] as number,
        highest,
        lowest,
        close[to - 1] as number,
        traded,
      );
      // A short day ends its period early, which only the next bar shows.
      const reached = sourceCloses[to - 1] as number;
      this.reserveCloses(index + 1);
      this.closes[index] = to < count ? reached : Math.max(reached, periods.close);
      bars.forming = to === count && (forming || reached < periods.end);
      this.first = from;
      from = to;
    }
    if (this.revision < 0) bars.history = bars.count;
    this.revision = source.bars.revision;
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
