import { readMoment, type Span } from '@pyne/data';
import type { BarsRequest, FetchedBars, MarketData } from '@pyne/data/providers';
import type { SymbolOptions } from '@pyne/runtime';
import type { ProviderArguments, SpanArguments } from '../arguments.ts';

/** The provider of real bars that a call names, if it names one. */
export async function providerOf(
  { provider, api_key: apiKey, exchange }: ProviderArguments,
  signal: AbortSignal,
): Promise<MarketData | undefined> {
  if (!provider || provider === 'mock') return undefined;
  return new (await import('@pyne/data/providers')).MarketData(provider, { apiKey, exchange, signal });
}

export const spanOf = ({ from, to }: SpanArguments, symbol: SymbolOptions | undefined): Span => ({
  from: from === undefined ? undefined : readMoment(from, 'start', symbol),
  to: to === undefined ? undefined : readMoment(to, 'end', symbol),
});

/** A provider's bars between times in the exchange's zone, which is known only once the provider has answered. */
export async function fetchWithin(
  market: MarketData,
  request: BarsRequest,
  args: SpanArguments & { timezone?: string | undefined },
): Promise<FetchedBars> {
  const guess = spanOf(args, { timezone: args.timezone });
  const fetched = await market.bars({ ...request, ...guess });
  const span = spanOf(args, { timezone: args.timezone ?? fetched.symbol.timezone });
  return span.from === guess.from && span.to === guess.to ? fetched : market.bars({ ...request, ...span });
}
