import * as v from 'valibot';

export const MAX_INLINE_BARS = 100_000;

/** An argument that may be left out. Its description is also the help of its flag. */
export const optional = <Schema extends v.GenericSchema>(schema: Schema, description: string) =>
  v.optional(v.pipe(schema, v.description(description)));

export const withDefault = <Schema extends v.GenericSchema>(
  schema: Schema,
  fallback: v.InferInput<Schema> & (string | number | boolean),
  description: string,
) => v.optional(v.pipe(schema, v.description(description)), fallback);

export function count(least: number, most = Number.MAX_SAFE_INTEGER) {
  const message = `must be a whole number from ${least}${most < Number.MAX_SAFE_INTEGER ? ` to ${most}` : ' up'}`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(least, message), v.maxValue(most, message));
}

const ABOVE_ZERO = 'must be a number above 0';
const positive = v.pipe(v.number(ABOVE_ZERO), v.finite(ABOVE_ZERO), v.gtValue(0, ABOVE_ZERO));
const text = v.pipe(v.string(), v.nonEmpty('must not be empty'));

/** Valibot's own message would quote the value. */
export const secret = v.string('must be text');

const isObject = (value: unknown) => typeof value === 'object' && value !== null;

/** Valibot's own records drop the keys `constructor` and `__proto__`, which are valid titles. */
const record = <Value>(isValue: (value: unknown) => boolean, message: string) =>
  v.pipe(
    v.custom<Record<string, Value>>(
      (value) => isObject(value) && !Array.isArray(value) && Object.values(value).every(isValue),
      message,
    ),
    v.metadata({ type: 'object' }),
  );

const scalars = (message: string) =>
  record<string | number | boolean>((value) => ['string', 'number', 'boolean'].includes(typeof value), message);

const inlineBars = v.pipe(
  v.custom<object>(isObject, 'must be a list of bars, or an object of columns'),
  v.metadata({ anyOf: [{ type: 'array', items: {} }, { type: 'object' }] }),
);

/** The arguments of every tool that takes a script. */
export const sourceArguments = {
  source: optional(v.string(), 'The Pine text. It wins over path'),
  path: optional(v.string(), 'A Pine file'),
  encoding: withDefault(text, 'utf-8', 'The encoding of Pine files'),
  library_paths: optional(v.array(text), 'Folders that hold imported libraries as <user>/<name>/<version>.pine'),
};

const symbolArguments = {
  mintick: optional(positive, "The symbol's smallest price step. By default, the step that its bars show"),
  timezone: optional(
    text,
    "The exchange's time zone, such as America/New_York, also for times without one. UTC by default",
  ),
  session: optional(text, 'Trading hours in that zone, such as 0930-1600. 24x7 by default'),
  symbol_type: optional(text, 'The kind of symbol: stock, futures, forex, crypto, index and so on'),
  currency: optional(text, "The currency of the symbol's prices. USD by default"),
  pointvalue: optional(positive, 'What a move of one point is worth for one contract. 1 by default'),
  mincontract: optional(positive, 'The smallest quantity that can be traded'),
};

const feed = v.object({
  tickerid: v.pipe(text, v.description('As in missing.feeds')),
  timeframe: optional(text, 'By default it is inferred from the bars'),
  path: optional(text, 'A CSV or JSON file of bars'),
  ohlcv: optional(inlineBars, 'The bars, in place of path'),
  mintick: v.optional(positive),
  timezone: optional(
    text,
    "Like the arguments of these names, for the feed. The zone and session default to the chart's",
  ),
  session: v.optional(text),
  symbol_type: v.optional(text),
  currency: v.optional(text),
  pointvalue: v.optional(positive),
  mincontract: v.optional(positive),
});

export const providers = v.picklist(['mock', 'yahoo', 'alphavantage', 'binance', 'ccxt']);

export const providerArguments = {
  provider: optional(providers, 'Fetch the bars, and those that the script requests, from here. mock makes them up'),
  symbol: optional(text, "The provider's symbol, such as AAPL or BTCUSDT"),
  period: optional(text, 'How far back, such as 5d, 6mo, 2y, ytd or max. 1y by default, and 5d for bars under an hour'),
  api_key: optional(secret, "Alpha Vantage's key. ALPHAVANTAGE_API_KEY by default"),
  exchange: optional(v.string(), 'The exchange for ccxt. binance by default'),
};

export const spanArguments = {
  from: optional(text, "Leave out the bars before this time, such as 2024-01-31, in the exchange's zone"),
  to: optional(text, 'Leave out the bars after this time. A date includes its whole day'),
};

/** The ticker of a chart whose caller names none. */
export const NO_TICKER = 'PYNE:CHART';

/** The arguments of every tool that runs a script. */
export const runArguments = {
  ...sourceArguments,
  ohlcv: optional(
    inlineBars,
    'Up to 100,000 bars, as {time, open, high, low, close, volume?} rows, as arrays in that order, or as columns',
  ),
  ohlcv_path: optional(text, 'A CSV or JSON file of up to 10 million bars'),
  ...providerArguments,
  fetch_libraries: optional(
    v.boolean(),
    "Fetch imported libraries from TradingView's pine-facade. On by default with a real provider",
  ),
  bars: optional(count(1, 10_000_000), 'How many mock bars to run on, when no bars are given. 50 by default'),
  seed: optional(count(0), 'Picks other mock bars'),
  ticker: withDefault(text, NO_TICKER, "The chart's symbol, such as NASDAQ:AAPL"),
  timeframe: optional(
    text,
    "The chart's timeframe, such as 15m, 4h or 1D. Inferred from bars that you give; 1D for a period, and else 1m",
  ),
  inputs: optional(
    scalars('must be an object of numbers, strings and booleans, by input title'),
    'Values of inputs by title, such as {"Length": 20}',
  ),
  properties: optional(
    scalars('must be an object of numbers, strings and booleans'),
    'Overrides of the arguments of strategy(), such as {"initial_capital": 5000, "commission_value": 0.1}',
  ),
  ...spanArguments,
  feeds: optional(
    v.pipe(v.array(feed), v.maxLength(128)),
    'Bars of other symbols, or finer bars, for request.security',
  ),
  series: optional(
    record<unknown>(Array.isArray, 'must give each key a list of {time, value}'),
    'Financials, dividends and the like: a list of {time, value} for each key of missing.series',
  ),
  series_path: optional(text, 'A file of dated values: JSON by key, or CSV with the columns key, time and value'),
  ...symbolArguments,
  date_order: optional(v.picklist(['dmy', 'mdy', 'ymd']), 'Settles dates such as 01/02/2024 in data'),
  decimal: optional(v.picklist(['point', 'comma']), 'Settles numbers such as 1,234 in data'),
  data_encoding: optional(text, 'The encoding of data files. utf-8 by default'),
  timeout_seconds: withDefault(
    v.pipe(positive, v.maxValue(120, 'must be at most 120 seconds')),
    30,
    'The most seconds that the script may run, up to 120',
  ),
};

/** The same for tools whose answers need a long history. */
export const longRunArguments = {
  ...runArguments,
  bars: optional(count(1, 10_000_000), 'How many mock bars to run on, when no bars are given. 1000 by default'),
  timeframe: optional(text, "The chart's timeframe, such as 15m, 4h or 1D. Inferred from the bars, and else 1D"),
};

type Parsed<Entries extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Entries, undefined>>;

export type SourceArguments = Parsed<typeof sourceArguments>;
export type SymbolArguments = Parsed<typeof symbolArguments>;
export type ProviderArguments = Parsed<typeof providerArguments>;
export type SpanArguments = Parsed<typeof spanArguments>;
export type RunArguments = Parsed<typeof runArguments>;
