import { type FeedSource, Random, type ScriptOptions } from '@pyne/data';
import { feedsFrom, MarketData, type Provider } from '@pyne/data/providers';
import { readTimeframe, type SymbolOptions } from '@pyne/runtime';
import type { ScriptRecord } from './schemas.ts';

/** Made-up prices that depend only on the symbol and the time, so that new bars come as the clock moves. */
const mockProvider = (seed = 0): Provider => ({
  intervals: () => ({ '1S': '1', 1: '60', 60: '3600', '1D': '86400' }),
  symbolFor: (_, name) => name,
  async fetch({ symbol, timeframe, from, to }) {
    const step = readTimeframe(timeframe).seconds * 1000;
    const priceAt = (bar: number) => {
      const noise = new Random(`${symbol} ${seed} ${bar}`).normal();
      return Math.round(10_000 + 1500 * Math.sin(bar / 47) + 500 * Math.sin(bar / 7) + 60 * noise) / 100;
    };
    const first = Math.ceil(from / step);
    const rows = Array.from({ length: Math.max(0, Math.floor(to / step) - first + 1) }, (_, i) => {
      const [open, close] = [priceAt(first + i), priceAt(first + i + 1)];
      return {
        time: (first + i) * step,
        open,
        high: Math.max(open, close) + 0.25,
        low: Math.min(open, close) - 0.25,
        close,
        volume: 1000,
      };
    });
    return { rows, symbol: { tickerid: symbol, mintick: 0.01 } };
  },
});

export function marketOf(
  name: ScriptRecord['data_source'],
  { api_key, exchange, seed }: ScriptRecord['data_options'],
): MarketData {
  if (name === 'mock') return new MarketData(`mock ${seed ?? 0}`, {}, mockProvider(seed));
  return new MarketData(name, { apiKey: api_key || undefined, exchange: exchange || undefined });
}

/** Serves a script's requests from the provider of its chart. `notes` gets the reasons for those that it cannot. */
export const feedsOf = (
  market: MarketData,
  name: string,
  symbol: SymbolOptions,
  fresh = false,
  notes = new Set<string>(),
): FeedSource => feedsFrom(market, notes, { tickerid: symbol.tickerid ?? name, symbol: name }, fresh);

/** Finds libraries among those that came with a request. */
export const librariesOf = ({ libraries }: Pick<ScriptRecord, 'libraries'>): ScriptOptions['librarySource'] => ({
  find: (id) => libraries.find(({ namespace, name, version }) => `${namespace}/${name}/${version}` === id),
});
