import { barsWithin, defaultPeriod, formatTime, mockBars, mockCount } from '@pyne/data';
import type { ToolContext } from '@pyne/mcp-kit';
import { FIELDS } from '@pyne/runtime';
import type { Host } from '../host.ts';
import type { DataArguments, DataReply } from '../tools/data.ts';
import { fetchWithin, providerOf, spanOf } from './provider.ts';
import { refusal } from './refusal.ts';

async function load(args: DataArguments, { signal }: ToolContext) {
  const { symbol: tickerid, interval: timeframe, period } = args;
  const market = await providerOf(args, signal);
  if (market) return fetchWithin(market, { symbol: tickerid, timeframe, period }, args);
  const symbol = { tickerid };
  const bars = barsWithin(
    mockBars({ count: mockCount(period ?? defaultPeriod(timeframe), timeframe), timeframe, symbol }),
    spanOf(args, symbol),
  );
  return {
    bars,
    symbol,
    forming: false,
    notes: ['These are mock bars, not market data. Name a provider for real ones.'],
  };
}

export async function data(args: DataArguments, host: Host, context: ToolContext): Promise<DataReply> {
  const { bars, symbol, forming, notes } = await load(args, context).catch((error: unknown) => {
    throw refusal(error, undefined, host);
  });
  host.onBars?.(bars);
  const { time, close } = bars;
  const end = args.offset + args.limit;
  const columns = args.include_series
    ? FIELDS.map((field) => [field, [...bars[field].subarray(args.offset, end)]])
    : [];
  return {
    symbol: args.symbol,
    provider: args.provider,
    period: args.from ? null : (args.period ?? defaultPeriod(args.interval)),
    interval: args.interval,
    bars: time.length,
    first_time: formatTime(time[0] as number),
    last_time: formatTime(time.at(-1) as number),
    last_close: close.at(-1) ?? null,
    mock: args.provider === 'mock',
    forming,
    details: { ...symbol },
    notes: [...notes],
    ...Object.fromEntries(columns),
    ...(args.include_series && end < time.length && { next_offset: end }),
  };
}
