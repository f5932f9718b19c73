import {
  canBuild,
  type FeedOptions,
  type Missing,
  parseTicker,
  readTimeframe,
  sameTicker,
  type Timeframe,
} from '@pyne/runtime';
import { type MockOptions, mockBars, mockFinerBars } from './mock.ts';

const commonDivisor = (a: number, b: number): number => (b === 0 ? a : commonDivisor(b, a % b));

/** The longest timeframe from which both can be built. */
function commonTimeframe(a: Timeframe, b: Timeframe): string {
  if (canBuild(a, b)) return a.text;
  if (canBuild(b, a)) return b.text;
  if (!a.intraday && !b.intraday) return '1D';
  const seconds = commonDivisor(a.seconds, b.seconds);
  return seconds % 60 === 0 ? String(seconds / 60) : `${seconds}S`;
}

/** Mock bars for a request of a script that runs on mock bars. Ticks, and bars such as Renko, have none. */
export function mockFeed(
  chart: MockOptions & { readonly timeframe: string },
  { tickerid, timeframe }: NonNullable<Missing['feeds']>[number],
): (FeedOptions & { readonly timeframe: string }) | undefined {
  const [ticker, wanted, own] = [parseTicker(tickerid), readTimeframe(timeframe), readTimeframe(chart.timeframe)];
  if (wanted.unit === 'T' || ticker.modifiers.has('chart')) return undefined;
  const sameSymbol = sameTicker({ ...ticker, modifiers: new Map() }, parseTicker(chart.symbol?.tickerid ?? ''));
  const options = { ...chart, symbol: { ...chart.symbol, tickerid, ...(!sameSymbol && { mintick: undefined }) } };
  const common = commonTimeframe(own, wanted);
  const bars = common === own.text ? mockBars(options) : mockFinerBars(options, common);
  return { tickerid, timeframe: common, bars, symbol: options.symbol };
}
