import {
  barsFromJson,
  type Chart,
  mockCount,
  type ReadOptions,
  readBarsFile,
  readSeriesFile,
  type ScriptOptions,
  seriesFromJson,
  sliceBars,
} from '@pyne/data';
import type { MarketData } from '@pyne/data/providers';
import { ToolError } from '@pyne/mcp-kit';
import { type BarColumns, parseTicker, type SymbolOptions, sameTicker } from '@pyne/runtime';
import { MAX_INLINE_BARS, NO_TICKER, type RunArguments, type SymbolArguments } from '../arguments.ts';
import type { Host } from '../host.ts';
import { fetchWithin, providerOf, spanOf } from './provider.ts';

/** What a tool runs on when its caller gives no bars. */
export interface Fallback {
  readonly mock?: { readonly count: number; readonly timeframe: string };
  readonly bars?: BarColumns | undefined;
}

const SHORT_MOCK = { count: 50, timeframe: '1m' };

/** The mock bars of `longRunArguments`. */
export const LONG_MOCK = { count: 1000, timeframe: '1D' };

const isGiven = (inline: object | undefined): inline is object =>
  inline !== undefined && !(Array.isArray(inline) && inline.length === 0);

export const isReal = ({ provider = 'mock' }: RunArguments): boolean => provider !== 'mock';

export const hasRealBars = (args: RunArguments): boolean =>
  isGiven(args.ohlcv) || args.ohlcv_path !== undefined || isReal(args);

/** The bars and data that a call's arguments stand for. */
export interface Market {
  readonly chart: Chart;
  readonly options: Pick<ScriptOptions, 'timeframe' | 'span' | 'symbol' | 'feeds' | 'series' | 'feedSource'>;
  /** `feedSource` adds to them. */
  readonly notes: ReadonlySet<string>;
}

function symbolOf(tickerid: string, args: SymbolArguments): SymbolOptions {
  const { mintick, timezone, session, symbol_type: type, currency, pointvalue, mincontract } = args;
  return { tickerid, mintick, timezone, session, type, currency, pointvalue, mincontract };
}

/** The length of the longest list in inline bars, whether they are rows or columns. */
function countOf(value: unknown, depth = 0): number {
  if (typeof value !== 'object' || value === null || depth > 4) return 0;
  if (Array.isArray(value)) return Math.max(value.length, countOf(value[0], depth + 1));
  return Object.values(value).reduce((most: number, part) => Math.max(most, countOf(part, depth + 1)), 0);
}

const tickerOf = ({ ticker, symbol }: RunArguments): string => (ticker === NO_TICKER ? (symbol ?? ticker) : ticker);

export const readingOf = (args: RunArguments): ReadOptions => ({
  symbol: symbolOf(tickerOf(args), args),
  dateOrder: args.date_order,
  decimal: args.decimal,
  encoding: args.data_encoding,
});

/** The chart's closed bars from a provider, with what it knows of the symbol under what the caller says. */
async function fetchChart(market: MarketData, args: RunArguments, host: Host, notes: Set<string>) {
  const { symbol: name = args.ticker, timeframe = '1D', period } = args;
  if (name === NO_TICKER)
    throw new ToolError('io', `Name what to fetch from ${market.name}, such as ${host.spell('symbol', 'AAPL')}.`);
  const fetched = await fetchWithin(market, { symbol: name, timeframe, period }, args);
  const bars = fetched.forming ? sliceBars(fetched.bars, 0, -1) : fetched.bars;
  if (bars.time.length === 0)
    throw new ToolError('data', `No bar of ${name} has closed in that time. Give a longer period.`);
  for (const note of fetched.notes) notes.add(note);
  if (fetched.forming) notes.add('The newest bar is still forming, and is left out.');
  const stated = Object.entries(symbolOf(args.ticker, args)).filter(
    ([, value]) => value !== undefined && value !== NO_TICKER,
  );
  const symbol: SymbolOptions = { ...fetched.symbol, ...Object.fromEntries(stated) };
  return { bars, timeframe, symbol, known: { tickerid: symbol.tickerid ?? name, symbol: name } };
}

export async function loadMarket(
  args: RunArguments,
  host: Host,
  signal: AbortSignal,
  fallback: Fallback = {},
): Promise<Market> {
  const notes = new Set<string>();
  const reading = readingOf(args);

  function load(
    name: string,
    inline: object | undefined,
    path: string | undefined,
    options: ReadOptions,
  ): BarColumns | undefined {
    const given = isGiven(inline);
    if (given && path) throw new ToolError('io', `The bars of ${name} are given both inline and as a file. Give one.`);
    if (inline && countOf(inline) > MAX_INLINE_BARS) {
      throw new ToolError('io', `${name} has more than the limit of 100,000 inline bars. Give them as a file.`);
    }
    const loaded = path ? readBarsFile(host.allow(path), options) : given && barsFromJson(inline, name, options);
    if (!loaded) return undefined;
    for (const note of loaded.notes) notes.add(note);
    return loaded.bars;
  }

  const given = load('ohlcv', args.ohlcv, args.ohlcv_path, reading) ?? fallback.bars;
  const feeds = args.feeds?.map((feed) => {
    const { tickerid, timeframe, timezone = args.timezone, session = args.session } = feed;
    const type =
      feed.symbol_type ??
      (sameTicker(parseTicker(tickerid), parseTicker(tickerOf(args))) ? args.symbol_type : undefined);
    const own = load(tickerid, feed.ohlcv, feed.path, { ...reading, symbol: { timezone, session, type } });
    if (!own) throw new ToolError('io', `The feed ${tickerid} has no bars. Give it a path or ohlcv.`);
    return { tickerid, timeframe, bars: own, symbol: symbolOf(tickerid, feed) };
  });
  const series = {
    ...(args.series_path && readSeriesFile(host.allow(args.series_path), reading)),
    ...(args.series && seriesFromJson(args.series, 'series', reading)),
  };
  const market = await providerOf(args, signal);
  const fetched = market && !given ? await fetchChart(market, args, host, notes) : undefined;
  const bars = given ?? fetched?.bars;
  const symbol = fetched?.symbol ?? reading.symbol;
  const shared = { span: spanOf(args, symbol), symbol, feeds, series };
  if (!bars) {
    const { period, seed } = args;
    const mock = fallback.mock ?? SHORT_MOCK;
    const timeframe = args.timeframe ?? (period ? '1D' : mock.timeframe);
    const count = args.bars ?? (period ? mockCount(period, timeframe) : mock.count);
    return { chart: { mock: { count, seed } }, options: { ...shared, timeframe }, notes };
  }
  if ((args.bars ?? args.seed) !== undefined) notes.add('bars and seed are for mock bars, and were not used.');
  if (given && args.period) notes.add("period is for a provider's bars, and was not used. from and to cut any bars.");
  const known = fetched?.known ?? (args.symbol ? { tickerid: tickerOf(args), symbol: args.symbol } : undefined);
  const feedSource = market && (await import('@pyne/data/providers')).feedsFrom(market, notes, known);
  return {
    chart: { bars },
    options: { ...shared, timeframe: fetched?.timeframe ?? args.timeframe, feedSource },
    notes,
  };
}
