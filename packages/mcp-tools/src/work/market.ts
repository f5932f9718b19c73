import {
  barsFromJson,
  type Chart,
  type ReadOptions,
  readBarsFile,
  readMoment,
  readSeriesFile,
  type ScriptOptions,
  seriesFromJson,
} from '@pyne/data';
import { ToolError } from '@pyne/mcp-kit';
import { type BarColumns, parseTicker, type SymbolOptions, sameTicker } from '@pyne/runtime';
import { MAX_INLINE_BARS, type RunArguments, type SymbolArguments } from '../arguments.ts';
import type { Host } from '../host.ts';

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

export const hasRealBars = (args: RunArguments): boolean => isGiven(args.ohlcv) || args.ohlcv_path !== undefined;

/** The bars and data that a call's arguments stand for. */
export interface Market {
  readonly chart: Chart;
  readonly options: Pick<ScriptOptions, 'timeframe' | 'span' | 'symbol' | 'feeds' | 'series'>;
  readonly notes: readonly string[];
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

export const readingOf = (args: RunArguments): ReadOptions => ({
  symbol: symbolOf(args.ticker, args),
  dateOrder: args.date_order,
  decimal: args.decimal,
  encoding: args.data_encoding,
});

export function loadMarket(args: RunArguments, host: Host, fallback: Fallback = {}): Market {
  const { mock = SHORT_MOCK } = fallback;
  const notes: string[] = [];
  const reading = readingOf(args);
  const { symbol } = reading;
  const span = {
    from: args.from === undefined ? undefined : readMoment(args.from, 'start', symbol),
    to: args.to === undefined ? undefined : readMoment(args.to, 'end', symbol),
  };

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
    notes.push(...loaded.notes);
    return loaded.bars;
  }

  const bars = load('ohlcv', args.ohlcv, args.ohlcv_path, reading) ?? fallback.bars;
  if (bars && (args.bars ?? args.seed) !== undefined) notes.push('bars and seed are for mock bars, and were not used.');
  const feeds = args.feeds?.map((feed) => {
    const { tickerid, timeframe, timezone = args.timezone, session = args.session } = feed;
    const type =
      feed.symbol_type ?? (sameTicker(parseTicker(tickerid), parseTicker(args.ticker)) ? args.symbol_type : undefined);
    const own = load(tickerid, feed.ohlcv, feed.path, { ...reading, symbol: { timezone, session, type } });
    if (!own) throw new ToolError('io', `The feed ${tickerid} has no bars. Give it a path or ohlcv.`);
    return { tickerid, timeframe, bars: own, symbol: symbolOf(tickerid, feed) };
  });
  const series = {
    ...(args.series_path && readSeriesFile(host.allow(args.series_path), reading)),
    ...(args.series && seriesFromJson(args.series, 'series', reading)),
  };
  return {
    chart: bars ? { bars } : { mock: { count: args.bars ?? mock.count, seed: args.seed } },
    options: { timeframe: args.timeframe ?? (bars ? undefined : mock.timeframe), span, symbol, feeds, series },
    notes,
  };
}
