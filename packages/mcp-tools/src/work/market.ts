import { barsFromJson, type Chart, type ReadOptions, readBarsFile, readSeriesFile, seriesFromJson } from '@pyne/data';
import { ToolError } from '@pyne/mcp-kit';
import { type BarColumns, parseTicker, type RunOptions, type SymbolOptions, sameTicker } from '@pyne/runtime';
import { MAX_INLINE_BARS, type RunArguments, type SymbolArguments } from '../arguments.ts';
import type { Host } from '../host.ts';

const MOCK_BARS = 50;
const MOCK_TIMEFRAME = '1m';

/** The bars and data that a call's arguments stand for. */
export interface Market {
  readonly chart: Chart;
  readonly options: Pick<RunOptions, 'timeframe' | 'symbol' | 'feeds' | 'series'>;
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

export function loadMarket(args: RunArguments, host: Host): Market {
  const notes: string[] = [];
  const symbol = symbolOf(args.ticker, args);
  const reading: ReadOptions = {
    symbol,
    dateOrder: args.date_order,
    decimal: args.decimal,
    encoding: args.data_encoding,
  };

  function load(
    name: string,
    inline: object | undefined,
    path: string | undefined,
    options: ReadOptions,
  ): BarColumns | undefined {
    const given = inline && !(Array.isArray(inline) && inline.length === 0);
    if (given && path) throw new ToolError('io', `The bars of ${name} are given both inline and as a file. Give one.`);
    if (inline && countOf(inline) > MAX_INLINE_BARS) {
      throw new ToolError('io', `${name} has more than the limit of 100,000 inline bars. Give them as a file.`);
    }
    const loaded = path ? readBarsFile(host.allow(path), options) : given && barsFromJson(inline, name, options);
    if (!loaded) return undefined;
    notes.push(...loaded.notes);
    return loaded.bars;
  }

  const bars = load('ohlcv', args.ohlcv, args.ohlcv_path, reading);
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
    chart: bars ? { bars } : { mock: { count: args.bars ?? MOCK_BARS, seed: args.seed } },
    options: { timeframe: args.timeframe ?? (bars ? undefined : MOCK_TIMEFRAME), symbol, feeds, series },
    notes,
  };
}
