import { constant } from '../ir/emitter.ts';
import { CONTEXT } from '../ir/program.ts';
import { formatTicker, parseTicker, type Ticker } from '../market/ticker.ts';
import type { Context } from '../run/context.ts';
import { rememberingCalls } from '../run/remembering.ts';
import { type Family, fixed, type Implementation, pure, type VariableImplementation } from './define.ts';
import { ticksPerUnit } from './rounding.ts';

const tickerOf = ({ symbol }: Context) => parseTicker(symbol.tickerid);

/** A value of `syminfo`: the caller's `symbol.info`, else what `derive` makes of the rest. */
const fact = (name: string, form: 'number' | 'scalar', derive: (context: Context) => number | string) =>
  [
    `syminfo.${name}`,
    fixed(form, (context) =>
      (form === 'number' ? Number : String)(context.symbol.options.info?.[name] ?? derive(context)),
    ),
  ] as const;

/** The power of ten that makes the tick a whole number. */
function priceScale({ symbol }: Context): number {
  let scale = 1;
  while (scale < 1e15 && !Number.isInteger(Number((symbol.mintick * scale).toPrecision(12)))) scale *= 10;
  return scale;
}

export function baseCurrency(context: Context): string {
  const { type, currency } = context.symbol;
  const name = tickerOf(context).name.replace(/\.P$/, '');
  return (type === 'forex' || type === 'crypto') && name.endsWith(currency) ? name.slice(0, -currency.length) : '';
}

/** Facts that TradingView itself lacks for many symbols, and then gives as na. */
const OPTIONAL_TEXTS = ['cftc_code', 'country', 'current_contract', 'industry', 'isin', 'sector'];
const OPTIONAL_NUMBERS = [
  'employees',
  'expiration_date',
  'shareholders',
  'shares_outstanding_float',
  'shares_outstanding_total',
  ...['buy', 'buy_strong', 'date', 'hold', 'sell', 'sell_strong', 'total'].map((part) => `recommendations_${part}`),
  ...['average', 'date', 'estimates', 'high', 'low', 'median'].map((part) => `target_price_${part}`),
];
const FORECASTS = [
  ...['amount', 'ex_date', 'pay_date'].map((part) => `dividends.future_${part}`),
  ...['eps', 'period_end_time', 'revenue', 'time'].map((part) => `earnings.future_${part}`),
];

const CHART_TYPES = ['heikinashi', 'kagi', 'linebreak', 'pnf', 'range', 'renko', 'standard'];

/** The values that mean no change, and so leave no mark on the id. */
const PLAIN = new Set(['regular', 'none', 'inherit']);

const MODIFIERS = ['session', 'adjustment', 'backadjustment', 'settlement_as_close'];

function modified(ticker: Ticker, values: readonly (string | null | undefined)[]): string {
  const changes = MODIFIERS.flatMap((name, i) => (values[i] ? [[name, PLAIN.has(values[i]) ? '' : values[i]]] : []));
  return formatTicker(ticker, Object.fromEntries(changes));
}

/** A function from ticker ids, or their parts, to another. */
const naming = (parameters: string, make: (...values: string[]) => string) => pure(parameters, rememberingCalls(make));

/** The id, or else the chart's, with another chart type. */
const withChart = rememberingCalls((own: string, id: string, chart: string, ...settings: unknown[]) =>
  formatTicker(parseTicker(id || own), { chart, settings: settings.join() }),
);

const ownId = ({ symbol }: Context) => symbol.tickerid;

/** The id of a chart type, whose settings are the call's other arguments. */
const chartType =
  (type: string): Implementation =>
  (call, b) => {
    const [symbol = constant(''), ...settings] = call.node.overload.parameters.map(({ key }) => call.get(key));
    return b.call('scalar', withChart, b.call('scalar', ownId, CONTEXT), symbol, type, ...settings);
  };

const always =
  (value: unknown): VariableImplementation =>
  () =>
    constant(value);

export const symbol: Family = {
  functions: {
    'syminfo.prefix': naming('symbol', (id: string) => parseTicker(id).prefix),
    'syminfo.ticker': naming('symbol', (id: string) => parseTicker(id).name),
    'ticker.new': naming(`prefix ticker ${MODIFIERS.join(' ')}`, (prefix: string, name: string, ...values: string[]) =>
      modified({ prefix, name, modifiers: new Map() }, values),
    ),
    'ticker.modify': naming(`tickerid ${MODIFIERS.join(' ')}`, (id: string, ...values: string[]) =>
      modified(parseTicker(id), values),
    ),
    'ticker.inherit': naming('from_tickerid symbol', (from: string, id: string) =>
      formatTicker({ ...parseTicker(id), modifiers: parseTicker(from).modifiers }),
    ),
    'ticker.standard': chartType(''),
    'ticker.heikinashi': chartType('heikinashi'),
    'ticker.kagi': chartType('kagi'),
    'ticker.linebreak': chartType('linebreak'),
    'ticker.pointfigure': chartType('pnf'),
    'ticker.renko': chartType('renko'),
  },
  variables: {
    ...Object.fromEntries([
      fact('tickerid', 'scalar', ({ symbol }) => symbol.tickerid),
      fact('main_tickerid', 'scalar', ({ environment }) => environment.feeds.chart.symbol.tickerid),
      fact('prefix', 'scalar', (context) => tickerOf(context).prefix),
      fact('ticker', 'scalar', (context) => tickerOf(context).name),
      fact('root', 'scalar', (context) => tickerOf(context).name.replace(/\d!$/, '')),
      fact('description', 'scalar', (context) => tickerOf(context).name),
      fact('session', 'scalar', (context) => tickerOf(context).modifiers.get('session') ?? 'regular'),
      fact('timezone', 'scalar', ({ symbol }) => symbol.timezone),
      fact('type', 'scalar', ({ symbol }) => symbol.type),
      fact('currency', 'scalar', ({ symbol }) => symbol.currency),
      fact('basecurrency', 'scalar', baseCurrency),
      fact('volumetype', 'scalar', ({ symbol }) => (symbol.type === 'forex' ? 'tick' : 'base')),
      fact('mintick', 'number', ({ symbol }) => symbol.mintick),
      fact('pointvalue', 'number', ({ symbol }) => symbol.pointvalue),
      fact('mincontract', 'number', ({ symbol }) => symbol.mincontract),
      fact('pricescale', 'number', priceScale),
      fact('minmove', 'number', (context) => Math.round(priceScale(context) / ticksPerUnit(context.symbol.mintick))),
      ...OPTIONAL_TEXTS.map((name) => fact(name, 'scalar', () => '')),
      ...OPTIONAL_NUMBERS.map((name) => fact(name, 'number', () => Number.NaN)),
      ...FORECASTS.map((name) => [name, fixed('number', ({ symbol }) => Number(symbol.options.info?.[name]))]),
      ...CHART_TYPES.map((type) => [
        `chart.is_${type}`,
        fixed('scalar', (context) => (tickerOf(context).modifiers.get('chart') ?? 'standard') === type),
      ]),
    ]),
    // There is no window to scroll: all the bars are in view, on the light theme.
    'chart.left_visible_bar_time': fixed('number', ({ bars }) => bars.timeAt(0)),
    'chart.right_visible_bar_time': fixed('number', ({ bars }) => bars.timeAt(bars.count - 1)),
    'chart.bg_color': always(0xffffffff),
    'chart.fg_color': always(0x0f0f0fff),
  },
};
