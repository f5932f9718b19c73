import { formatTime } from '@pyne/data';
import { type BarColumns, BarStore, Instrument, inferTimeframe, type SymbolOptions } from '@pyne/runtime';
import type { Host } from '../host.ts';

const DAY_MS = 86_400_000;
/** Two markets may be this far apart over a weekend with holidays. */
const CLOSED_MS = 5 * DAY_MS;
const SAMPLE = 300;

const spacingOf = (bars: BarColumns) => inferTimeframe(new BarStore(bars)).seconds * 1000;

/** A request repeats a feed's last value for ever, and is na before its first, so a short feed passes for a whole one. */
export function noteOnFeed(chart: BarColumns, tickerid: string, feed: BarColumns): string | undefined {
  const [first = 0, last = 0] = [feed.time[0], feed.time.at(-1)];
  const [start = 0, end = 0] = [chart.time[0], chart.time.at(-1)];
  const slack = CLOSED_MS + 2 * spacingOf(feed);
  const gaps = [
    first - start > slack + spacingOf(chart) && `starts at ${formatTime(first)}, so earlier bars get na`,
    end - last > slack && `ends at ${formatTime(last)}, so later bars get no new values`,
  ].filter(Boolean);
  return gaps.length > 0 ? `The feed ${tickerid} does not cover the chart: it ${gaps.join(', and ')}.` : undefined;
}

/** A tick read from adjusted or stray prices is far too small, and with it every distance that is given in ticks. */
export function noteOnTick(bars: BarColumns, symbol: SymbolOptions, host: Host): string | undefined {
  if (symbol.mintick !== undefined || bars.close.length < SAMPLE / 10) return undefined;
  const { mintick } = new Instrument(symbol, new BarStore(bars));
  const steps = Array.from(bars.close.subarray(-SAMPLE), (price) => price / mintick);
  const computed = steps.filter((each) => Math.abs(each - Math.round(each)) > 0.01).length > steps.length / 2;
  // With a true tick, only about one price in ten is a multiple of ten ticks.
  const stray = mintick < 0.01 && steps.filter((each) => Math.round(each) % 10 !== 0).length < steps.length / 5;
  if (!computed && !stray) return undefined;
  const tick = mintick.toLocaleString('en-US', { maximumFractionDigits: 20 });
  return `The prices do not show a clear tick, and ${tick} was taken. Slippage, exits in ticks and syminfo.mintick depend on it: give the symbol's own, as in ${host.spell('mintick', 0.01)}.`;
}
