import {
  type BarColumns,
  calendarOf,
  DataError,
  FIELDS,
  MAX_BARS,
  Periods,
  parseTicker,
  readTimeframe,
  type SymbolOptions,
} from '@pyne/runtime';
import { readPeriod } from './period.ts';
import { Random } from './random.ts';

export interface MockOptions {
  readonly count: number;
  /** `1D` by default. */
  readonly timeframe?: string | undefined;
  /** Its name picks the prices, which keep to its tick. The times keep to its zone and session. */
  readonly symbol?: SymbolOptions | undefined;
  readonly seed?: number | undefined;
}

/** Mock bars end here, not today, so that a run gives the same numbers on any day. */
const END = Date.UTC(2026, 0, 1);
const EARLIEST = Date.UTC(1000, 0, 1);

const DAILY_VOLATILITY = 0.02;

/** The most bars that `mockFinerBars` makes, which is also the most that TradingView gives a script. */
const MAX_FINER_BARS = 200_000;

/** How many mock bars of a market that never closes fill a period such as `6mo`. */
export const mockCount = (period: string, timeframe: string): number =>
  Math.max(1, Math.floor(readPeriod(period, END - 1) / 1000 / (readTimeframe(timeframe).seconds || 1) + 1e-6));

function periodsOf(timeframe: string, symbol: SymbolOptions = {}): Periods {
  const period = readTimeframe(timeframe);
  if (period.unit === 'T') throw new DataError('There are no mock bars on a timeframe of ticks.');
  return new Periods(calendarOf(symbol), period);
}

/** The opens of the last `count` periods with trading before `end`, or of as many as lie after `earliest`. */
function opensBefore(end: number, count: number, periods: Periods, earliest: number): Float64Array {
  const { zone, hours } = periods.calendar;
  const trades = (time: number) => !Number.isNaN(hours.spanStart(zone.toLocal(time)));
  const opens = new Float64Array(count);
  let next = count;
  for (let time = end - 1; next > 0 && time >= earliest; time = periods.start - 1) {
    const { open, close } = periods.seek(time);
    const traded = periods.timeframe.intraday
      ? trades(open) || trades(close - 1)
      : hours.trades(periods.calendar.tradingDay(open));
    if (traded && open >= earliest && open < end) opens[--next] = open;
  }
  return opens.subarray(next);
}

const emptyBars = (time: Float64Array): BarColumns =>
  Object.fromEntries(
    FIELDS.map((field) => [field, field === 'time' ? time : new Float64Array(time.length)]),
  ) as BarColumns;

const randomOf = ({ symbol, seed = 0 }: Omit<MockOptions, 'count'>) =>
  new Random(`${parseTicker(symbol?.tickerid ?? '').name.toUpperCase()} ${seed}`);

/** Rounds to a tick, and to the shortest decimal that spells the result. */
function rounderOf({ mintick = 0.01 }: SymbolOptions = {}): (price: number) => number {
  const scale = 10 ** Math.min(22, Math.max(0, Math.ceil(-Math.log10(mintick)) + 6));
  return (price) => Math.round(Math.max(1, Math.round(price / mintick)) * mintick * scale) / scale;
}

/** Seeded bars with trends, calm and wild spells, and gaps where the market was closed. */
export function mockBars(options: MockOptions): BarColumns {
  const { count, timeframe = '1D', symbol } = options;
  if (!(Number.isInteger(count) && count >= 1 && count <= MAX_BARS)) {
    throw new DataError(`The number of mock bars must be from 1 to 10 million, but it is ${count}.`);
  }
  const periods = periodsOf(timeframe, symbol);
  const { seconds, text } = periods.timeframe;
  const fits = count * seconds * 1000 < END - EARLIEST;
  const bars = emptyBars(opensBefore(END, fits ? count : 0, periods, EARLIEST));
  if (bars.time.length < count) {
    throw new DataError(`${count} bars of the timeframe ${text} would begin before the year 1000. Ask for fewer.`);
  }
  const [random, round] = [randomOf(options), rounderOf(symbol)];
  const level = (symbol?.mintick ?? 0.01) * (8000 + 30_000 * random.uniform());
  const usual = Math.min(0.1, DAILY_VOLATILITY * Math.sqrt(seconds / 86_400));
  let [position, trend, mood] = [0, 0, 0];
  for (let i = 0; i < count; i++) {
    mood = 0.96 * mood + 0.1 * random.normal();
    trend = 0.97 * trend + 0.03 * random.normal();
    const spread = usual * Math.exp(mood);
    if ((bars.time[i] as number) - (bars.time[i - 1] ?? Infinity) > seconds * 1500)
      position += spread * random.normal();
    const open = level * Math.exp(position);
    const move = random.normal();
    // The pull towards the first price keeps any number of bars at prices that look real.
    position += spread * (move + trend) - position * 20 * usual * usual;
    const close = level * Math.exp(position);
    bars.open[i] = round(open);
    bars.close[i] = round(close);
    bars.high[i] = round(Math.max(open, close) * (1 + 0.5 * spread * Math.abs(random.normal())));
    bars.low[i] = round(Math.min(open, close) / (1 + 0.5 * spread * Math.abs(random.normal())));
    bars.volume[i] = Math.ceil(20 * seconds * Math.exp(mood + 0.3 * random.normal()) * (1 + Math.abs(move)));
  }
  return bars;
}

/** Finer bars that add up to the mock bars of the same options, or to the last of them past `MAX_FINER_BARS`. */
export function mockFinerBars(options: MockOptions, finer: string): BarColumns {
  const coarse = mockBars(options);
  const { symbol, timeframe = '1D' } = options;
  const { end } = periodsOf(timeframe, symbol).seek(coarse.time.at(-1) as number);
  const all = opensBefore(end, MAX_FINER_BARS, periodsOf(finer, symbol), coarse.time[0] as number);
  const first = coarse.time.findIndex((time) => time >= (all[0] as number));
  const whole = all.length < MAX_FINER_BARS || first < 0;
  const bars = emptyBars(whole ? all : all.subarray(all.findIndex((time) => time >= (coarse.time[first] as number))));
  const [random, round] = [randomOf(options), rounderOf(symbol)];
  for (let bar = coarse.time.length - 1, to = bars.time.length; to > 0; bar--) {
    let from = to;
    while (from > 0 && (bars.time[from - 1] as number) >= (coarse.time[bar] as number)) from--;
    const [, open = 0, high = 0, low = 0, close = 0, volume = 0] = FIELDS.map((field) => coarse[field][bar]);
    const step = (high - low) / Math.sqrt(to - from) / 2;
    const within = (price: number) => round(Math.min(high, Math.max(low, price)));
    let [price, left, top, bottom] = [open, volume, from, from];
    for (let i = from; i < to; i++) {
      const next = i === to - 1 ? close : within(price + (close - price) / (to - i) + step * random.normal());
      bars.open[i] = price;
      bars.close[i] = next;
      bars.high[i] = within(Math.max(price, next) + step * random.uniform());
      bars.low[i] = within(Math.min(price, next) - step * random.uniform());
      bars.volume[i] = i === to - 1 ? left : Math.floor((left / (to - i)) * (0.5 + random.uniform()));
      left -= bars.volume[i] as number;
      if ((bars.high[i] as number) > (bars.high[top] as number)) top = i;
      if ((bars.low[i] as number) < (bars.low[bottom] as number)) bottom = i;
      price = next;
    }
    if (from < to) [bars.high[top], bars.low[bottom]] = [high, low];
    to = from;
  }
  return bars;
}
