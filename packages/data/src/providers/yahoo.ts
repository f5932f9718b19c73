import { calendarOf, readTimeframe, type SymbolOptions } from '@pyne/runtime';
import * as v from 'valibot';
import { DAY } from '../read/dates.ts';
import { getJson, type Service } from './http.ts';
import { type Candle, isAmerican, type Provider, type ProviderOptions } from './provider.ts';
import { ServiceError } from './service-error.ts';

const fault = v.object({ chart: v.object({ error: v.object({ description: v.string() }) }) });

const SERVICE: Service = {
  name: 'Yahoo',
  url: 'https://query2.finance.yahoo.com',
  variable: 'PYNE_YAHOO_URL',
  refusal: (body, status) =>
    v.is(fault, body)
      ? new ServiceError(`Yahoo: ${body.chart.error.description}`, status === 404 ? 'unknown' : 'refused')
      : undefined,
};

const column = v.optional(v.array(v.nullable(v.number())), []);
const meta = v.object({
  symbol: v.string(),
  currency: v.nullish(v.string()),
  instrumentType: v.nullish(v.string()),
  exchangeTimezoneName: v.string(),
  gmtoffset: v.number(),
  priceHint: v.nullish(v.number()),
  currentTradingPeriod: v.optional(v.object({ regular: v.object({ start: v.number(), end: v.number() }) })),
});
const quote = v.object({ open: column, high: column, low: column, close: column, volume: column });
const result = v.object({
  meta,
  timestamp: v.optional(v.array(v.number()), []),
  indicators: v.object({ quote: v.tuple([quote]) }),
});
const reply = v.object({ chart: v.object({ result: v.tuple([result]) }) });

const TYPES = new Map(
  Object.entries({
    EQUITY: 'stock',
    ETF: 'fund',
    MUTUALFUND: 'fund',
    INDEX: 'index',
    CURRENCY: 'forex',
    CRYPTOCURRENCY: 'crypto',
    FUTURE: 'futures',
  }),
);
const ENDINGS = new Map(
  Object.entries({ LSE: 'L', XETR: 'DE', TSX: 'TO', ASX: 'AX', NSE: 'NS', TSE: 'T', SIX: 'SW', MIL: 'MI' }),
);
const INDICES = new Map(
  Object.entries({ SPX: '^GSPC', NDX: '^NDX', DJI: '^DJI', RUT: '^RUT', VIX: '^VIX', IXIC: '^IXIC', DXY: 'DX-Y.NYB' }),
);

function sessionOf({ currentTradingPeriod, gmtoffset, exchangeTimezoneName }: v.InferOutput<typeof meta>): string {
  const { start = 0, end = DAY } = currentTradingPeriod?.regular ?? {};
  if (end - start > 23 * 3600) return '24x7';
  const [open, close] = [start, end].map((time) =>
    new Date((time + gmtoffset) * 1000).toJSON().slice(11, 16).replace(':', ''),
  );
  // The period is today's, which may be a short day.
  return exchangeTimezoneName === 'America/New_York' && open === '0930' ? '0930-1600' : `${open}-${close}`;
}

/** Prices are sent in single precision, so that 187.15 arrives as 187.14999389648438. */
function shortest(price: number): number {
  for (let digits = 1; digits <= 9; digits++) {
    const short = Number(price.toPrecision(digits));
    if (Math.fround(short) === price) return short;
  }
  return price;
}

function rowsOf({ timestamp, indicators }: v.InferOutput<typeof result>): Candle[] {
  const [columns] = indicators.quote;
  return timestamp.flatMap((seconds, i) => {
    const [open, high, low, close] = [columns.open[i], columns.high[i], columns.low[i], columns.close[i]];
    if (open == null || high == null || low == null || close == null) return [];
    const prices = { open: shortest(open), high: shortest(high), low: shortest(low), close: shortest(close) };
    return { time: seconds * 1000, ...prices, volume: columns.volume[i] ?? Number.NaN };
  });
}

/** Yahoo appends the latest price as a row of its own, at the time of that trade. It belongs to the bar around it. */
function foldLatest(rows: Candle[], timeframe: string, symbol: SymbolOptions): Candle[] {
  const [before, last] = rows.slice(-2);
  if (!before || !last) return rows;
  const step = readTimeframe(timeframe).seconds * 1000;
  const { zone, hours } = calendarOf(symbol);
  const closed = Number.isNaN(hours.spanStart(zone.toLocal(last.time)));
  const time = closed ? before.time : last.time - ((last.time - before.time) % step);
  if (time > before.time) return last.time - before.time < 2 * step ? rows.with(-1, { ...last, time }) : rows;
  const [high, low] = [Math.max(before.high, last.high), Math.min(before.low, last.low)];
  return [
    ...rows.slice(0, -2),
    { ...before, high, low, close: last.close, volume: before.volume + (last.volume || 0) },
  ];
}

/** Prices are adjusted for splits but not for dividends, as on TradingView by default. */
export const yahoo = (options: ProviderOptions): Provider => ({
  // 30m has come back as hours, and weeks have their own stamps, so those are built.
  intervals: () => ({ 1: '1m', 2: '2m', 5: '5m', 15: '15m', 60: '60m', '1D': '1d' }),
  symbolFor(prefix, name) {
    if (/^(|SP|TVC|CBOE|DJ|NASDAQ)$/.test(prefix) && INDICES.has(name)) return INDICES.get(name);
    if (/^(FX|FX_IDC|OANDA|FOREXCOM)$/.test(prefix)) return /^[A-Z]{6}$/.test(name) ? `${name}=X` : undefined;
    if (ENDINGS.has(prefix)) return `${name.replace(/\.$/, '').replace('.', '-')}.${ENDINGS.get(prefix)}`;
    return prefix === '' ? name : isAmerican(prefix) ? name.replace('.', '-') : undefined;
  },
  async fetch({ symbol: name, timeframe, interval, from, to }) {
    const window = interval === '1m' ? 7 * DAY : Infinity;
    const pages: v.InferOutput<typeof result>[] = [];
    for (let start = from; start <= to; start += window) {
      const [period1, period2] = [Math.floor(start / 1000), Math.ceil(Math.min(to + 1, start + window) / 1000)];
      const query = { period1, period2, interval, includePrePost: 'false' };
      pages.push(
        ...(await getJson(SERVICE, `/v8/finance/chart/${encodeURIComponent(name)}`, query, reply, options)).chart
          .result,
      );
    }
    const about = pages[0]?.meta as v.InferOutput<typeof meta>;
    const type = TYPES.get(about.instrumentType ?? '');
    const symbol: SymbolOptions = {
      tickerid: about.symbol,
      type,
      timezone: about.exchangeTimezoneName,
      session: sessionOf(about),
      currency: about.currency ?? undefined,
      // The hint is of the decimals that Yahoo shows, and currencies trade in tenths of that.
      mintick: about.priceHint == null ? undefined : Number(`1e-${about.priceHint + (type === 'forex' ? 1 : 0)}`),
    };
    const rows = pages.flatMap((page, i) =>
      rowsOf(page).filter(({ time }) => i === pages.length - 1 || time < from + (i + 1) * window),
    );
    const notes =
      type === 'futures' ? ["Yahoo gives no contract's tick or point value. Set mintick and pointvalue."] : [];
    if (interval !== '1d') return { rows: foldLatest(rows, timeframe, symbol), symbol, notes };
    const calendar = calendarOf(symbol);
    const dated = rows.map((row) => ({
      ...row,
      time: calendar.dayOpen(Math.floor(calendar.zone.toLocal(row.time) / DAY)),
    }));
    return { rows: dated, symbol, notes };
  },
});
