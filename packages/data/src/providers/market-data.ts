import {
  type BarColumns,
  calendarOf,
  canBuild,
  DataError,
  FIELDS,
  Periods,
  parseTicker,
  readTimeframe,
  resample,
  type SymbolOptions,
} from '@pyne/runtime';
import { LRUCache } from 'lru-cache';
import { DAY, formatTime } from '../read/dates.ts';
import { barAt, type Span, sliceBars } from '../span.ts';
import { alphavantage } from './alphavantage.ts';
import { binance } from './binance.ts';
import { ccxt } from './ccxt.ts';
import { defaultPeriod, readPeriod } from './period.ts';
import type { Provider, ProviderOptions } from './provider.ts';
import { ServiceError } from './service-error.ts';
import { yahoo } from './yahoo.ts';

const PROVIDERS = { yahoo, alphavantage, binance, ccxt };
export type ProviderName = keyof typeof PROVIDERS;

export interface BarsRequest extends Span {
  /** As the provider spells it, or as TradingView does with the exchange first. */
  readonly symbol: string;
  readonly timeframe: string;
  /** How far back from `to` or now, where there is no `from`. `1y` by default, and `5d` for bars under an hour. */
  readonly period?: string | undefined;
  /** Do not answer from the cache. */
  readonly fresh?: boolean | undefined;
}

export interface FetchedBars {
  /** Shared with the cache, so never change them. */
  readonly bars: BarColumns;
  readonly symbol: SymbolOptions;
  /** Whether the last bar has not closed yet. */
  readonly forming: boolean;
  readonly notes: readonly string[];
}

const MAX_FETCHED_BARS = 1_000_000;
const CACHE_MS = 60_000;

const cache = new LRUCache<string, FetchedBars>({
  max: 256,
  maxSize: 128 * 2 ** 20,
  sizeCalculation: ({ bars }) => 1 + bars.time.buffer.byteLength * FIELDS.length,
});

/** Real bars from one provider. Answers are kept for a minute, or until their forming bar closes. */
export class MarketData {
  private readonly provider: Provider;

  constructor(
    /** Any name will do for a `provider` of the caller's own. */
    readonly name: ProviderName | (string & {}),
    private readonly options: ProviderOptions = {},
    provider?: Provider,
  ) {
    this.provider = provider ?? PROVIDERS[name as ProviderName](options);
  }

  /** The provider's symbol for a ticker id of a script, if it surely has that very market. */
  symbolFor(tickerid: string): string | undefined {
    const { prefix, name, modifiers } = parseTicker(tickerid);
    return modifiers.size > 0 ? undefined : this.provider.symbolFor(prefix.toUpperCase(), name.toUpperCase());
  }

  /** Throws a `ServiceError` if the provider fails, and a `DataError` if there are no such bars. */
  async bars({ fresh, ...request }: BarsRequest): Promise<FetchedBars> {
    const addresses = Object.entries(this.options.env ?? process.env).filter(([name]) => /^PYNE_\w+_URL$/.test(name));
    const key = JSON.stringify([this.name, this.options.exchange, addresses, request]);
    const known = fresh ? undefined : cache.get(key);
    if (known) return known;
    const now = Date.now();
    const { closes, ...fetched } = await this.fetch(request, now).catch((error: unknown) => {
      if (!(error instanceof ServiceError)) throw error;
      throw new ServiceError(`No bars of ${request.symbol}. ${error.message}`, error.reason, error.waitMs);
    });
    cache.set(key, fetched, { ttl: Math.max(1, Math.min(CACHE_MS, fetched.forming ? closes - Date.now() : CACHE_MS)) });
    return fetched;
  }

  private async fetch(request: Omit<BarsRequest, 'fresh'>, now: number): Promise<FetchedBars & { closes: number }> {
    const wanted = readTimeframe(request.timeframe);
    // ccxt's own symbols may have a colon too, as in BTC/USDT:USDT.
    const symbol = /^\w+:/.test(request.symbol) ? this.symbolFor(request.symbol) : request.symbol;
    if (!symbol)
      throw new DataError(`${this.name} has no symbol that is known to be ${request.symbol}. Use its own spelling.`);
    const intervals = await this.provider.intervals();
    const [native] = Object.keys(intervals)
      .map(readTimeframe)
      .filter((each) => canBuild(each, wanted))
      .sort((a, b) => b.seconds - a.seconds);
    if (!native)
      throw new DataError(`${this.name} has no bars from which the timeframe ${request.timeframe} can be built.`);
    const last = Math.min(request.to ?? now, now);
    const from = request.from ?? Math.max(0, last - readPeriod(request.period ?? defaultPeriod(wanted.text), last));
    if (from > last) throw new DataError(`No bar lies between ${formatTime(from)} and ${formatTime(last)}.`);
    if ((last - from) / native.seconds / 1000 > MAX_FETCHED_BARS) {
      throw new DataError(
        'That is more than the limit of 1 million bars from a provider. Give a shorter period, or a file.',
      );
    }
    // The last bar that opens in the span is wanted whole.
    const to = Math.min(
      now,
      last + (native.text === wanted.text ? 0 : wanted.seconds * 1000 + (wanted.intraday ? 0 : 3 * DAY)),
    );
    const answer = await this.provider.fetch({
      symbol,
      timeframe: native.text,
      interval: intervals[native.text] as string,
      from,
      to,
    });
    const periods = new Periods(calendarOf(answer.symbol), wanted);
    const rows = [...new Map(answer.rows.map((row) => [row.time, row])).values()].sort((a, b) => a.time - b.time);
    const columns = Object.fromEntries(
      FIELDS.map((field) => [field, Float64Array.from(rows, (row) => row[field])]),
    ) as BarColumns;
    // Weeks and months may be stamped with their last day, which this corrects too.
    const ready = rows.length === 0 || (native.text === wanted.text && native.seconds <= 86_400);
    const all = ready ? columns : resample({ bars: columns, timeframe: native.text, symbol: answer.symbol }, wanted);
    const bars = sliceBars(all, barAt(all.time, from - 1) + 1, barAt(all.time, last) + 1);
    const [first, newest] = [bars.time[0], bars.time.at(-1)];
    if (first === undefined || newest === undefined) {
      throw new DataError(`${this.name} has no bars of ${symbol} from ${formatTime(from)} to ${formatTime(last)}.`);
    }
    const closes = periods.closeOf(newest);
    const late = from > 0 && first - from > Math.max(7 * DAY, wanted.seconds * 2000);
    const notes = [
      ...(answer.notes ?? []),
      ...(late ? [`${this.name} has no bars of ${symbol} before ${formatTime(first)}.`] : []),
    ];
    return { bars, symbol: answer.symbol, forming: closes > now, notes, closes };
  }
}
