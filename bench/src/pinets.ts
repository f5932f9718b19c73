import { type BarColumns, readTimeframe } from '@pyne/runtime';
import { Indicator, PineTS } from 'pinets';
import { CHART } from './inputs.ts';

/** The bars as PineTS takes them, merged into periods of this timeframe. */
function candlesOf({ time, open, high, low, close, volume }: BarColumns, timeframe: string) {
  const step = readTimeframe(timeframe).seconds * 1000;
  const candles: Record<'openTime' | 'closeTime' | 'open' | 'high' | 'low' | 'close' | 'volume', number>[] = [];
  for (const [i, start] of time.entries()) {
    const [o = 0, h = 0, l = 0, c = 0, v = 0] = [open[i], high[i], low[i], close[i], volume[i]];
    const openTime = start - (start % step);
    const last = candles.at(-1);
    if (last?.openTime === openTime)
      Object.assign(last, {
        high: Math.max(last.high, h),
        low: Math.min(last.low, l),
        close: c,
        volume: last.volume + v,
      });
    else candles.push({ openTime, closeTime: openTime + step - 1, open: o, high: h, low: l, close: c, volume: v });
  }
  return candles;
}

/** Returns a function that takes a script from source to result in PineTS. Its provider never leaves the process. */
export function pineTsOn(bars: BarColumns): (source: string) => Promise<unknown> {
  const known = new Map(['60', '240', 'D'].map((timeframe) => [timeframe, candlesOf(bars, timeframe)]));
  const provider = {
    configure() {},
    getSymbolInfo: async () => ({ ...CHART.symbol, pointvalue: 1, timezone: 'Etc/UTC' }),
    getMarketData: async (_: string, timeframe: string) => known.get(timeframe) ?? candlesOf(bars, timeframe),
  };
  return (source) => new PineTS(provider as never, CHART.symbol.tickerid, CHART.timeframe).run(new Indicator(source));
}
