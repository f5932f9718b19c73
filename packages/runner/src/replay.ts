// A provider gives each bar as it stands now. A live bar of the past must see its feeds as they stood when it closed.
import { barAt, type FeedSource, sliceBars } from '@pyne/data';
import {
  type Bar,
  type BarColumns,
  BarStore,
  calendarOf,
  canBuild,
  type Failure,
  type FeedOptions,
  FIELDS,
  type LiveScript,
  Periods,
  parseTicker,
  readTimeframe,
  type SymbolOptions,
  sameTicker,
  type Timeframe,
} from '@pyne/runtime';

/** The timeframes from which an unfinished bar may be built, apart from the chart's. */
const STEPS = ['1D', '60', '30', '15', '5', '1', '1S'].map(readTimeframe);

export const barOf = (bars: BarColumns, index: number) =>
  Object.fromEntries(FIELDS.map((field) => [field, bars[field][index]])) as Record<keyof Bar, number>;

export const periodsOf = (symbol: SymbolOptions, timeframe: Timeframe): Periods =>
  new Periods(calendarOf(symbol), timeframe);

/** Bars, and when each closes. */
interface Timed {
  readonly bars: BarColumns;
  readonly closes: Float64Array;
}

interface Chart {
  readonly symbol: SymbolOptions;
  readonly timeframe: Timeframe;
  /** When the last bar of the history closes, and then each live bar. */
  readonly closes: Float64Array;
}

type Fetched = FeedOptions & { readonly timeframe: string; readonly bars: BarColumns };

function timed({ bars, symbol, timeframe }: Fetched, chart: Chart): Timed {
  const { timezone = chart.symbol.timezone, session = chart.symbol.session } = symbol ?? {};
  const periods = periodsOf({ ...(symbol ?? chart.symbol), timezone, session }, readTimeframe(timeframe));
  return { bars, closes: bars.time.map((time) => periods.closeOf(time)) };
}

/** One feed, which a script is given as time goes by. */
export class Replay {
  /** How many bars the script has as closed ones. */
  private closed = 0;
  private forming: Record<keyof Bar, number> | undefined;
  /** The first of the parts that is not in the forming bar. */
  private part = 0;

  constructor(
    private readonly feed: Fetched,
    private readonly closes: Float64Array,
    /** Shorter bars of the same symbol. */
    private readonly parts: Timed | undefined,
  ) {}

  /** The feed to start a script with at this time. */
  startAt(now: number): FeedOptions {
    const { feed } = this;
    this.closed = barAt(this.closes, now) + 1;
    // A feed cannot be empty, and a script does not see a bar before it opens.
    const forming = this.hasOpened(now) || this.closed === 0;
    const store = new BarStore(sliceBars(feed.bars, 0, this.closed));
    if (forming) {
      const { time, open, high, low, close, volume } = this.formingAt(now);
      store.put(this.closed, time, open, high, low, close, volume);
    }
    return { ...feed, bars: sliceBars(store.columns, 0, store.count), forming };
  }

  /** Gives the script what has become known by this time. */
  advanceTo(now: number, live: LiveScript): Failure | undefined {
    const { feed } = this;
    for (const end = barAt(this.closes, now) + 1; this.closed < end; this.closed++) {
      const fed = live.feed(feed, barOf(feed.bars, this.closed), true);
      if (!fed.ok) return fed;
    }
    const fed = this.hasOpened(now) ? live.feed(feed, this.formingAt(now), false) : undefined;
    return fed?.ok === false ? fed : undefined;
  }

  private hasOpened(now: number): boolean {
    return (this.feed.bars.time[this.closed] ?? Infinity) < now;
  }

  /** The bar after the closed ones: its open, and the parts of it that have closed. */
  private formingAt(now: number) {
    const { parts } = this;
    const { time, open } = barOf(this.feed.bars, this.closed);
    if (this.forming?.time !== time) {
      this.forming = { time, open, high: open, low: open, close: open, volume: 0 };
      this.part = parts ? barAt(parts.bars.time, time - 1) + 1 : 0;
    }
    const bar = this.forming;
    for (; parts && (parts.closes[this.part] ?? Infinity) <= now; this.part++) {
      const { high, low, close, volume } = barOf(parts.bars, this.part);
      bar.high = Math.max(bar.high, high);
      bar.low = Math.min(bar.low, low);
      bar.close = close;
      bar.volume += volume;
    }
    return bar;
  }
}

/** A replay of each feed that came from `source`, which is asked for shorter bars where the chart's close within one. */
export async function replaysOf(feeds: readonly FeedOptions[], chart: Chart, source: FeedSource): Promise<Replay[]> {
  const known = [...feeds] as Fetched[];
  const find = (tickerid: string, timeframe: string) =>
    known.find((feed) => feed.timeframe === timeframe && sameTicker(parseTicker(feed.tickerid), parseTicker(tickerid)));
  const replays: Replay[] = [];
  // Of two spellings of a symbol, a script reads the first.
  for (const feed of known.filter((each) => find(each.tickerid, each.timeframe) === each)) {
    const { tickerid } = feed;
    const { bars, closes } = timed(feed, chart);
    const openAt = (now: number) => bars.time[barAt(closes, now) + 1] ?? Infinity;
    const first = chart.closes.find((now) => openAt(now) < now);
    const whole = readTimeframe(feed.timeframe);
    const step = [chart.timeframe, ...STEPS].find(
      (each) => each.seconds < whole.seconds && canBuild(each, whole) && canBuild(each, chart.timeframe),
    );
    let parts: Fetched | undefined;
    if (first !== undefined && step) {
      const span = { from: openAt(first), to: (chart.closes.at(-1) as number) - 1 };
      parts = find(tickerid, step.text) ?? ((await source({ tickerid, timeframe: step.text }, span)) as Fetched);
    }
    replays.push(new Replay(feed, closes, parts && timed(parts, chart)));
  }
  return replays;
}
