import { readTimeframe } from '@pyne/runtime';
import { checkOnline, patiently } from './http.ts';
import { type Provider, type ProviderOptions, pageForward } from './provider.ts';
import { ServiceError } from './service-error.ts';

interface Market {
  readonly symbol: string;
  readonly base: string;
  readonly quote: string;
  readonly spot?: boolean;
  readonly swap?: boolean;
  readonly linear?: boolean;
  readonly precision: { readonly price?: number; readonly amount?: number };
}

/** What is used of one of ccxt's exchanges. */
export interface Exchange {
  readonly timeframes?: Readonly<Record<string, unknown>>;
  readonly precisionMode: number;
  readonly features?: { readonly spot?: { readonly fetchOHLCV?: { readonly limit?: number } } };
  loadMarkets(): Promise<Readonly<Record<string, Market>>>;
  fetchOHLCV(
    symbol: string,
    timeframe: string,
    since: number,
    limit: number,
  ): Promise<readonly (readonly (number | undefined)[])[]>;
}

/** The `precisionMode` in which a precision is a step, not a count of digits. */
const TICK_SIZE = 4;
const PASSING = /^(NetworkError|RateLimitExceeded|DDoSProtection|RequestTimeout|ExchangeNotAvailable|OnMaintenance)$/;

/** No exchange has bars from before this. */
const EARLIEST = Date.UTC(2011, 0);

async function load(id: string, options: ProviderOptions): Promise<Exchange> {
  checkOnline('ccxt', options);
  // A name in a variable keeps bundlers from taking in this optional package.
  const name = 'ccxt';
  const module = await import(name).catch(() => {
    throw new ServiceError(
      'The provider ccxt needs the package of that name. Install it beside PYNE: npm install ccxt',
    );
  });
  const library: { exchanges: string[] } & Record<string, new () => Exchange> = module.default ?? module;
  const Class = library.exchanges.includes(id) && library[id];
  if (!Class) throw new ServiceError(`ccxt has no exchange "${id}".`);
  return new Class();
}

/** TradingView's name of a market. */
const tickerOf = ({ base, quote, swap }: Market): string => `${base}${quote}${swap ? '.P' : ''}`;

/** Any exchange that the optional package ccxt knows. `open` makes one from its id. */
export function ccxt(options: ProviderOptions, open = load): Provider {
  const id = options.exchange?.toLowerCase() || 'binance';
  let opened: Promise<Exchange> | undefined;
  const exchangeOf = () => (opened ??= open(id, options));
  const ask = <T>(request: () => Promise<T>): Promise<T> =>
    patiently(async () => {
      options.signal?.throwIfAborted();
      return request().catch(({ name, message }: Error) => {
        throw new ServiceError(
          `ccxt: ${message.slice(0, 300)}`,
          PASSING.test(name) && !/ 451 /.test(message) ? 'passing' : 'refused',
        );
      });
    }, options);
  return {
    async intervals() {
      const names = Object.keys((await exchangeOf()).timeframes ?? {}).filter((name) => /^(\d+[smh]|1d)$/.test(name));
      return Object.fromEntries(names.map((name) => [readTimeframe(name).text, name]));
    },
    symbolFor: (prefix, name) => (prefix === '' || prefix === id.toUpperCase() ? name : undefined),
    async fetch(query) {
      const exchange = await exchangeOf();
      const markets = Object.values(await ask(() => exchange.loadMarkets()));
      const name = query.symbol.toUpperCase();
      const market =
        markets.find(({ symbol }) => symbol === name) ??
        markets.find((each) => (each.spot || (each.swap && each.linear)) && tickerOf(each) === name);
      if (!market) throw new ServiceError(`${id} has no such market. Write it as BTC/USDT.`, 'unknown');
      const limit = exchange.features?.spot?.fetchOHLCV?.limit ?? 100;
      const step = readTimeframe(query.timeframe).seconds * 1000;
      const rows = await pageForward({ ...query, from: Math.max(EARLIEST, query.from) }, async (since) => {
        const page = await ask(() => exchange.fetchOHLCV(market.symbol, query.interval, since, limit));
        const bars = page.flatMap(([time, open, high, low, close, volume = Number.NaN]) =>
          time == null || open == null || high == null || low == null || close == null
            ? []
            : { time, open, high, low, close, volume },
        );
        const last = bars.at(-1)?.time ?? -Infinity;
        // Some exchanges answer for a window of time, which is empty before a listing and during a halt.
        return { rows: bars, next: last >= since ? last + step : since + limit * step };
      });
      const { price: mintick, amount: mincontract } = exchange.precisionMode === TICK_SIZE ? market.precision : {};
      const tickerid = `${id.toUpperCase()}:${tickerOf(market)}`;
      const about = {
        type: 'crypto',
        timezone: 'Etc/UTC',
        session: '24x7',
        currency: market.quote,
        info: { basecurrency: market.base },
      };
      return { rows, symbol: { tickerid, mintick, mincontract, ...about } };
    },
  };
}
