import { DataError, parseTicker, readTimeframe, sameTicker } from '@pyne/runtime';
import type { FeedSource } from '../run.ts';
import type { MarketData } from './market-data.ts';
import { ServiceError } from './service-error.ts';

/** A script's averages of days or longer get this many bars from before the chart's first. */
const WARM_UP_BARS = 300;

/**
 * Serves a script's requests from a provider, over the chart's time. `chart` is the chart's ticker id and the provider's
 * symbol for it. Why a request was not served goes to `notes`, with the provider's own remarks.
 */
export const feedsFrom =
  (
    market: MarketData,
    notes: Set<string>,
    chart?: { readonly tickerid: string; readonly symbol: string },
    fresh = false,
  ): FeedSource =>
  async ({ tickerid, timeframe }, span) => {
    const own = chart && sameTicker(parseTicker(tickerid), parseTicker(chart.tickerid));
    const known = market.symbolFor(tickerid);
    const exchange = parseTicker(tickerid).prefix;
    // An id without an exchange fits any, but the provider's AAPL is not that of every exchange.
    const symbol = own && (known || exchange === parseTicker(chart.tickerid).prefix) ? chart.symbol : known;
    if (!symbol) {
      notes.add(`${market.name} has no symbol that is known to be ${tickerid}.`);
      return undefined;
    }
    const { seconds, intraday } = readTimeframe(timeframe);
    const from = Math.max(0, span.from - (seconds || 0) * 1000 * (intraday ? 1 : WARM_UP_BARS));
    try {
      const fetched = await market.bars({ symbol, timeframe, from, to: span.to, fresh });
      for (const note of fetched.notes) notes.add(note);
      return { tickerid, timeframe, bars: fetched.bars, symbol: own ? undefined : fetched.symbol };
    } catch (error) {
      if (!(error instanceof DataError || (error instanceof ServiceError && error.reason === 'unknown'))) throw error;
      notes.add(error.message);
      return undefined;
    }
  };
