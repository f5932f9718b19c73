import type { Field, SymbolOptions } from '@pyne/runtime';
import type { Access } from './http.ts';

export interface ProviderOptions extends Access {
  /** Alpha Vantage's. `ALPHAVANTAGE_API_KEY` by default. */
  readonly apiKey?: string | undefined;
  /** ccxt's id of an exchange. `binance` by default. */
  readonly exchange?: string | undefined;
}

export type Candle = Readonly<Record<Field, number>>;

export interface Query {
  /** As the provider spells it. */
  readonly symbol: string;
  /** One of the provider's `intervals`: its Pine spelling, and the provider's own. */
  readonly timeframe: string;
  readonly interval: string;
  /** Unix milliseconds. */
  readonly from: number;
  readonly to: number;
}

export interface Answer {
  /** Oldest first. They may reach past the query on either side. Of two with one time, the later counts. */
  readonly rows: readonly Candle[];
  readonly symbol: SymbolOptions;
  readonly notes?: readonly string[];
}

/** A service that has bars. */
export interface Provider {
  /** The provider's name for each Pine timeframe that it serves. Longer ones are built from these. */
  intervals(): Readonly<Record<string, string>> | Promise<Readonly<Record<string, string>>>;
  /** Its symbol for a TradingView ticker. There is none unless that is surely the same market. */
  symbolFor(prefix: string, name: string): string | undefined;
  fetch(query: Query): Promise<Answer>;
}

/** TradingView's prefixes of the exchanges whose shares go by their plain ticker. */
export const isAmerican = (prefix: string): boolean => /^(|NASDAQ|NYSE|AMEX|NYSEARCA|ARCA|BATS)$/.test(prefix);

/** Collects pages, each of which begins after the last bar of the one before. */
export async function pageForward(
  { from, to }: Query,
  page: (since: number) => Promise<{ readonly rows: readonly Candle[]; readonly next: number }>,
): Promise<Candle[]> {
  const all: Candle[] = [];
  for (let since = from; since <= to; ) {
    const { rows, next } = await page(since);
    all.push(...rows.filter(({ time }) => time >= since));
    if (!(next > since)) break;
    since = next;
  }
  return all;
}
