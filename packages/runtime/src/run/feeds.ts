import { type BarColumns, FIELDS, readBars } from '../market/bars.ts';
import { canBuild, heikinAshi, Resampled } from '../market/derived.ts';
import { Feed } from '../market/feed.ts';
import { Instrument, type SymbolOptions } from '../market/symbol.ts';
import { formatTicker, parseTicker, sameTicker } from '../market/ticker.ts';
import { inferTimeframe, readTimeframe, type Timeframe } from '../market/timeframe.ts';
import type { FeedOptions } from './options.ts';

export function openFeed(
  { bars, timeframe, forming = false }: Pick<FeedOptions, 'bars' | 'timeframe' | 'forming'>,
  symbol: SymbolOptions,
  whose: string,
): Feed {
  const store = readBars(bars, whose);
  store.forming = forming;
  return new Feed(new Instrument(symbol, store), timeframe ? readTimeframe(timeframe) : inferTimeframe(store), store);
}

/** Bars of a longer timeframe, as a request would build them from a feed. */
export function resample(feed: Omit<FeedOptions, 'tickerid'>, timeframe: Timeframe): BarColumns {
  const built = new Resampled(openFeed(feed, feed.symbol ?? {}, 'the feed'), timeframe);
  built.sync();
  const { columns, count } = built.bars;
  return Object.fromEntries(FIELDS.map((field) => [field, columns[field].slice(0, count)])) as BarColumns;
}

/** All the bars of a run: the chart's, the caller's other feeds, and whatever can be built from them. */
export class Feeds {
  readonly supplied: readonly Feed[];
  private readonly found = new Map<string, Feed | undefined>();

  constructor(
    readonly chart: Feed,
    feeds: readonly FeedOptions[] = [],
  ) {
    const { options, tickerid } = chart.symbol;
    const others = feeds.map((feed) => {
      // Another symbol keeps the chart's hours unless it has its own; the chart's symbol keeps everything.
      const own = sameTicker(parseTicker(feed.tickerid), parseTicker(tickerid));
      const inherited = own ? options : { timezone: options.timezone, session: options.session };
      const given = Object.entries(feed.symbol ?? {}).filter(([, value]) => value !== undefined);
      return openFeed(
        feed,
        { ...inherited, ...Object.fromEntries(given), tickerid: feed.tickerid },
        `the feed ${feed.tickerid}`,
      );
    });
    this.supplied = [chart, ...others];
  }

  /** The id of the bars that a caller must supply for this one. Heikin-Ashi bars are made from the plain ones. */
  static sourceOf(tickerid: string): string {
    const ticker = parseTicker(tickerid);
    return formatTicker(ticker, ticker.modifiers.get('chart') === 'heikinashi' ? { chart: '' } : {});
  }

  /** Whether the run has bars of this symbol on any timeframe. */
  knows(tickerid: string): boolean {
    return this.offered(Feeds.sourceOf(tickerid)).length > 0;
  }

  /** The caller's own bars of a symbol. */
  offered(tickerid: string): Feed[] {
    const ticker = parseTicker(tickerid);
    return this.supplied.filter((feed) => sameTicker(parseTicker(feed.symbol.tickerid), ticker));
  }

  find(tickerid: string, timeframe: Timeframe): Feed | undefined {
    const key = `${timeframe.text} ${tickerid}`;
    if (!this.found.has(key)) this.found.set(key, this.build(tickerid, timeframe));
    return this.found.get(key);
  }

  private build(tickerid: string, timeframe: Timeframe): Feed | undefined {
    const ticker = parseTicker(tickerid);
    const offered = this.offered(tickerid);
    if (ticker.modifiers.get('chart') === 'heikinashi') {
      const own = offered.find((feed) => feed.timeframe.text === timeframe.text);
      const plain = own ? undefined : this.find(Feeds.sourceOf(tickerid), timeframe);
      return own ?? (plain && heikinAshi(plain, tickerid));
    }
    // Renko bars and their like depend on the timeframe that they were made from, so they do not add up.
    const [source] = offered
      .filter((feed) =>
        ticker.modifiers.has('chart') ? feed.timeframe.text === timeframe.text : canBuild(feed.timeframe, timeframe),
      )
      .sort((a, b) => b.timeframe.seconds - a.timeframe.seconds);
    if (source) return source.timeframe.text === timeframe.text ? source : new Resampled(source, timeframe);
    // A market that never closes has no extended hours.
    const regular = ticker.modifiers.has('session')
      ? this.find(formatTicker(ticker, { session: '' }), timeframe)
      : undefined;
    return regular?.symbol.calendar.hours.roundTheClock ? regular : undefined;
  }
}
