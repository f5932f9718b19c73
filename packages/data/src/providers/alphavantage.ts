import { calendarOf, type SymbolOptions } from '@pyne/runtime';
import * as v from 'valibot';
import { DAY, formatTime } from '../read/dates.ts';
import { decimalText, getJson, type Service } from './http.ts';
import { type Candle, isAmerican, type Provider, type ProviderOptions } from './provider.ts';
import { ServiceError } from './service-error.ts';

const fault = v.record(v.picklist(['Error Message', 'Information', 'Note']), v.string());
const PREMIUM = /premium (endpoint|feature)/i;

/** Failures come with HTTP 200, and may quote the key. */
const serviceWith = (key: string): Service => ({
  name: 'Alpha Vantage',
  url: 'https://www.alphavantage.co',
  variable: 'PYNE_ALPHAVANTAGE_URL',
  refusal(body) {
    if (!v.is(fault, body)) return undefined;
    const text = Object.values(body).join(' ');
    const burst = !PREMIUM.test(text) && /per (second|minute)|burst/i.test(text);
    const reason = /invalid api call/i.test(text) ? 'unknown' : burst ? 'passing' : 'refused';
    const pattern = new RegExp(key.replace(/\W/g, '\\$&'), 'gi');
    return new ServiceError(`Alpha Vantage: ${text.replace(pattern, '***')}`, reason);
  },
});

const bar = v.object({
  '1. open': decimalText,
  '2. high': decimalText,
  '3. low': decimalText,
  '4. close': decimalText,
  '5. volume': decimalText,
});
const stamp = v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\d( \d\d:\d\d(:\d\d)?)?$/));
const reply = v.objectWithRest({ 'Meta Data': v.record(v.string(), v.string()) }, v.record(stamp, bar));

const splitList = v.object({
  data: v.array(v.object({ effective_date: stamp, split_factor: v.pipe(decimalText, v.gtValue(0)) })),
});

/** A free key has few calls a day, so splits are asked for only where a close moves by this factor. 5 for 4 is 1.25. */
const SPLIT_SIZED = 1.15;

const mayHaveSplit = (rows: readonly Candle[], from: number): boolean =>
  rows.some(({ time, close }, i) => {
    const before = rows[i - 1]?.close ?? close;
    return time >= from && Math.max(close / before, before / close) >= SPLIT_SIZED;
  });

/** A bar in today's shares. `factor` is how many of them one of its shares has become. */
const adjusted = ({ time, open, high, low, close, volume }: Candle, factor: number): Candle => ({
  time,
  open: open / factor,
  high: high / factor,
  low: low / factor,
  close: close / factor,
  volume: volume * factor,
});

/** A compact reply has 100 trading days, which span this many days at least. */
const COMPACT_DAYS = 135;

function monthsBetween(from: number, to: number): string[] {
  const months: string[] = [];
  // A day of slack on the left covers the exchange's zone.
  const date = new Date(`${formatTime(Math.max(from - DAY, Date.UTC(2000, 0))).slice(0, 7)}-01`);
  for (; date.getTime() <= to; date.setUTCMonth(date.getUTCMonth() + 1)) months.push(date.toJSON().slice(0, 7));
  return months;
}

/** Shares and funds. It adjusts intraday prices itself, and gives the others as they traded. */
export const alphavantage = (options: ProviderOptions): Provider => ({
  intervals: () => ({ 1: '1min', 5: '5min', 15: '15min', 30: '30min', '1D': 'DAILY', '1W': 'WEEKLY', '1M': 'MONTHLY' }),
  symbolFor: (prefix, name) => (isAmerican(prefix) ? name : undefined),
  async fetch({ symbol: name, interval, from, to }) {
    const apikey = options.apiKey || (options.env ?? process.env).ALPHAVANTAGE_API_KEY;
    if (!apikey) throw new ServiceError('Alpha Vantage needs a key. Set ALPHAVANTAGE_API_KEY.');
    const get = (query: Record<string, string>) =>
      getJson(serviceWith(apikey), '/query', { ...query, symbol: name, apikey }, reply, options);
    const intraday = interval.endsWith('min');
    const notes: string[] = [];
    const pages: v.InferOutput<typeof reply>[] = [];
    if (intraday) {
      for (const month of monthsBetween(from, to)) {
        pages.push(
          await get({ function: 'TIME_SERIES_INTRADAY', interval, month, outputsize: 'full', extended_hours: 'false' }),
        );
      }
    } else {
      const short = { function: `TIME_SERIES_${interval}` };
      const long = interval === 'DAILY' && from < Date.now() - COMPACT_DAYS * DAY;
      const page = await get(long ? { ...short, outputsize: 'full' } : short).catch((error: Error) => {
        if (!long || !PREMIUM.test(error.message)) throw error;
        notes.push('A free key of Alpha Vantage gets the last 100 days only, which is less than was asked for.');
        return get(short);
      });
      pages.push(page);
    }
    const zone = Object.entries(pages[0]?.['Meta Data'] ?? {}).find(([key]) => key.endsWith('Time Zone'))?.[1];
    // Other exchanges' symbols end in three letters, as in TSCO.LON, and the reply tells nothing of their hours.
    const american = !/\.\w{3}$/.test(name);
    const symbol: SymbolOptions = {
      tickerid: name.toUpperCase(),
      type: 'stock',
      timezone: zone === undefined || zone === 'US/Eastern' ? 'America/New_York' : zone,
      ...(american && { session: '0930-1600', currency: 'USD', mintick: 0.01 }),
    };
    const calendar = calendarOf(symbol);
    const rows = pages.flatMap(({ 'Meta Data': _, ...series }) =>
      Object.entries(Object.values(series)[0] ?? {}).map(([text, values]): Candle => {
        const local = Date.parse(intraday ? `${text.replace(' ', 'T')}Z` : text.slice(0, 10));
        const { '1. open': open, '2. high': high, '3. low': low, '4. close': close, '5. volume': volume } = values;
        return {
          time: intraday ? calendar.zone.fromLocal(local) : calendar.dayOpen(local / DAY),
          open,
          high,
          low,
          close,
          volume,
        };
      }),
    );
    rows.sort((a, b) => a.time - b.time);
    if (intraday || !mayHaveSplit(rows, from)) return { rows, symbol, notes };
    const query = { function: 'SPLITS', symbol: name, apikey };
    const { data } = await getJson(serviceWith(apikey), '/query', query, splitList, options);
    const splits = data
      .map((split) => ({ ...split, time: calendar.dayOpen(Date.parse(split.effective_date.slice(0, 10)) / DAY) }))
      .filter(({ time }) => time <= (rows.at(-1)?.time ?? 0));
    const mixed = interval !== 'DAILY' && splits.find(({ time }) => time >= from && time <= to);
    if (mixed) {
      throw new ServiceError(
        `Alpha Vantage's weeks and months mix prices from before and after the split of ${name} on ${mixed.effective_date}. Ask for days, or for a later period.`,
      );
    }
    const factorAt = (time: number) =>
      splits.reduce((factor, split) => (split.time > time ? factor * split.split_factor : factor), 1);
    return { rows: rows.map((row) => adjusted(row, factorAt(row.time))), symbol, notes };
  },
});
