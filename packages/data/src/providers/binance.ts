import * as v from 'valibot';
import { decimalText, getJson, type Service } from './http.ts';
import { type Provider, type ProviderOptions, pageForward } from './provider.ts';
import { ServiceError } from './service-error.ts';

const PAGE = 1000;

const fault = v.object({ code: v.number(), msg: v.string() });

function refusal(body: unknown): ServiceError | undefined {
  if (!v.is(fault, body)) return undefined;
  return new ServiceError(`Binance: ${body.msg}`, body.code === -1121 ? 'unknown' : 'refused');
}

const SPOT: Service = {
  name: 'Binance',
  url: 'https://data-api.binance.vision',
  variable: 'PYNE_BINANCE_URL',
  refusal,
};
const FUTURES: Service = { ...SPOT, url: 'https://fapi.binance.com', variable: 'PYNE_BINANCE_FUTURES_URL' };

const klines = v.array(v.tuple([v.number(), decimalText, decimalText, decimalText, decimalText, decimalText]));

const filter = v.object({
  filterType: v.string(),
  tickSize: v.optional(decimalText),
  stepSize: v.optional(decimalText),
});
const markets = v.object({
  symbols: v.array(
    v.object({ symbol: v.string(), baseAsset: v.string(), quoteAsset: v.string(), filters: v.array(filter) }),
  ),
});

const MINUTES = [1, 3, 5, 15, 30, 60, 120, 240, 360, 480, 720];

/** Spot markets, and with TradingView's ending `.P` the perpetual futures that settle in dollars. */
export const binance = (options: ProviderOptions): Provider => ({
  intervals: () => ({
    '1S': '1s',
    ...Object.fromEntries(MINUTES.map((count) => [count, count < 60 ? `${count}m` : `${count / 60}h`])),
    '1D': '1d',
  }),
  symbolFor: (prefix, name) => (prefix === '' || prefix === 'BINANCE' ? name : undefined),
  async fetch(query) {
    const name = query.symbol.toUpperCase().replace(/[/-]/, '');
    const symbol = name.replace(/\.P$/, '');
    const [service, api] = symbol === name ? [SPOT, '/api/v3'] : [FUTURES, '/fapi/v1'];
    const { symbols } = await getJson(service, `${api}/exchangeInfo`, { symbol }, markets, options);
    const market = symbols.find((each) => each.symbol === symbol);
    if (!market) throw new ServiceError('Binance: Invalid symbol.', 'unknown');
    const rows = await pageForward(query, async (startTime) => {
      const asked = { symbol, interval: query.interval, startTime, endTime: query.to, limit: PAGE };
      const page = await getJson(service, `${api}/klines`, asked, klines, options);
      return {
        rows: page.map(([time, open, high, low, close, volume]) => ({ time, open, high, low, close, volume })),
        next: page.length < PAGE ? Infinity : (page.at(-1)?.[0] ?? 0) + 1,
      };
    });
    const rule = (type: string) => market.filters.find(({ filterType }) => filterType === type);
    return {
      rows,
      symbol: {
        tickerid: `BINANCE:${name}`,
        type: 'crypto',
        timezone: 'Etc/UTC',
        session: '24x7',
        currency: market.quoteAsset,
        // A step of 0 means that the rule is off.
        mintick: rule('PRICE_FILTER')?.tickSize || undefined,
        mincontract: rule('LOT_SIZE')?.stepSize || undefined,
        info: { basecurrency: market.baseAsset },
      },
    };
  },
});
