import type { Builder, Values } from '../../ir/builder.ts';
import { constant, expression, isFixed, type Operand } from '../../ir/emitter.ts';
import { newColumn } from '../../ir/history.ts';
import { BAR, CONTEXT, type Expression, type Native, type Statement } from '../../ir/program.ts';
import { convertValues, formOf, itemTypes } from '../../lower/values.ts';
import { lastBars, Repriced } from '../../market/derived.ts';
import type { Feed } from '../../market/feed.ts';
import type { Context } from '../../run/context.ts';
import { PineError } from '../../run/errors.ts';
import { Feeds } from '../../run/feeds.ts';
import type { Call } from '../call.ts';
import { arrayOf } from '../collections/array.ts';
import { elementOf } from '../collections/arrays.ts';
import type { Family } from '../define.ts';
import { manifestOf } from '../manifest.ts';
import { timeframeIn } from '../periods.ts';
import { Dated, flag, rateKey } from './dated.ts';
import { type Outputs, Requested } from './requested.ts';
import { snapshot } from './snapshot.ts';

/** TradingView allows 40 or 64. This only stops a script that would make requests without end. */
const MAX_REQUESTS = 5000;

function inCurrency(context: Context, feed: Feed, currency: string | undefined): Feed | undefined {
  if (!currency || currency === 'NONE' || currency === feed.symbol.currency) return feed;
  const rates = Dated.find(context, rateKey(feed.symbol.currency, currency), false);
  if (!rates) return undefined;
  return new Repriced(feed, feed.symbol, ([open, high, low, close], time) => {
    const rate = rates.latest(time + 1);
    return [open * rate, high * rate, low * rate, close * rate];
  });
}

type Settings = [
  gaps: boolean,
  lookahead: boolean,
  optional: boolean,
  onlyFiner: 'required' | 'optional' | '',
  count: number | undefined,
];

/** One written request in one context. A dynamic one asks for several symbols or timeframes. */
class Requester {
  private readonly known = new Map<string, Map<string, Requested | null>>();

  constructor(
    private readonly context: Context,
    private readonly id: number,
    private readonly outputs: Outputs,
  ) {}

  /** Null where the bars are not to be had. */
  find(symbol: string, timeframe: string, currency: string | undefined, ...settings: Settings): Requested | null {
    const bySymbol = this.known.get(symbol) ?? new Map<string, Requested | null>();
    const key = currency ? `${timeframe} ${currency}` : timeframe;
    const known = bySymbol.get(key);
    if (known !== undefined) return known;
    const opened = this.open(symbol, timeframe, currency, settings);
    this.known.set(symbol, bySymbol.set(key, opened));
    return opened;
  }

  private open(
    symbol: string,
    text: string,
    currency: string | undefined,
    [gaps, lookahead, optional, onlyFiner, count]: Settings,
  ): Requested | null {
    const { context } = this;
    const { environment } = context;
    if (++environment.requests > MAX_REQUESTS)
      throw new PineError(`The script makes more than ${MAX_REQUESTS} different requests.`);
    const [tickerid, timeframe] = [symbol || context.symbol.tickerid, timeframeIn(context, text)];
    if (onlyFiner && timeframe.seconds > context.timeframe.seconds) {
      if (onlyFiner === 'optional') return null;
      throw new PineError(
        `request.security_lower_tf() needs a timeframe of at most ${context.timeframe.text}, but got ${timeframe.text}.`,
      );
    }
    const found = environment.feeds.find(tickerid, timeframe);
    // A symbol that the run has other bars of is not invalid.
    if (!found && optional && !environment.feeds.knows(tickerid)) environment.ignored.add(tickerid);
    else if (!found) environment.lack({ tickerid: Feeds.sourceOf(tickerid), timeframe: timeframe.text });
    const feed = found && inCurrency(context, lastBars(found, count ?? 0), currency);
    return feed ? new Requested(context, feed, this.id, this.outputs, { gaps, lookahead }) : null;
  }
}

interface Request {
  readonly symbol: Operand;
  readonly timeframe: Operand;
  /** Whether it gives arrays of intrabars. */
  readonly finer?: boolean;
}

const wrapped = (context: Context, value: unknown) => arrayOf(context, typeof value === 'number', [value]);

const rowsOf = (requested: Requested | null) => requested?.rows();
const columnOf = (requested: Requested | null, output: number) => requested?.column(output);

const copyOf = (b: Builder, value: Expression) =>
  value.form === 'object' ? b.invoke('object', snapshot, [CONTEXT, value], { copies: true }) : value;

function request(call: Call, b: Builder, { symbol, timeframe, finer = false }: Request): Values {
  const id = manifestOf(b).requests++;
  const argument = call.node.arguments.get('expression');
  if (!argument) return [];
  const resultTypes = itemTypes(call.node.type);
  const types = finer ? resultTypes.map(elementOf) : resultTypes;
  const targets = resultTypes.map((type) => b.variable(formOf(type), 'local', undefined, 'steady'));
  const columns = types.map((type) => ({
    numeric: formOf(type) === 'number',
    ...newColumn(b, formOf(type) === 'number'),
  }));
  const [body, publish, fetch]: [Statement[], Statement[], Statement[]] = [[], [], []];
  const { site, everyBar } = b;

  const values = b.within(body, everyBar, () => {
    const given = call.surroundings.lower(argument);
    const converted = convertValues(b, given, argument.type, { kind: 'tuple', items: types }, call.version).map(
      (value) => b.hold(value),
    );
    for (const [i, target] of targets.entries()) {
      const value = copyOf(b, converted[i] ?? target);
      b.assign(target, finer ? b.invoke('object', wrapped, [CONTEXT, value]) : value);
    }
    return converted;
  });
  b.within(publish, everyBar, () => {
    for (const [i, { column }] of columns.entries()) {
      b.store(column, BAR, copyOf(b, values[i] ?? constant(null)));
    }
  });
  b.within(fetch, everyBar, () => {
    const onlyFiner = finer ? b.select(flag(call, b, 'ignore_invalid_timeframe'), 'optional', 'required') : '';
    const flags = ['gaps', 'lookahead', 'ignore_invalid_symbol'].map((key) => flag(call, b, key));
    const outputs = constant(columns.map(({ key, numeric }) => ({ key, numeric })));
    const operands = [
      b.create(Requester, CONTEXT, id, outputs),
      symbol,
      timeframe,
      call.get('currency'),
      ...flags,
      onlyFiner,
      call.get('calc_bars_count'),
    ];
    // It counts as a scalar: what the script does to the objects that it gets has no bearing on the request.
    const find = () => b.method('scalar', 'find', operands, { site });
    const requested = operands.map(expression).every(isFixed) ? b.once('scalar', find) : find();
    // A request that is the same on every bar is brought up to date once for the history, and then for each live bar.
    const current = (native: Native, ...rest: readonly Operand[]) => {
      const write = () => b.invoke('scalar', native, [requested, ...rest], { site });
      return isFixed(requested) ? b.atEnter(write) : write();
    };
    const rows = finer ? constant(null) : current(rowsOf);
    const row = b.either(
      b.present(requested),
      () => (finer ? -1 : b.element('number', rows, BAR)),
      () => -1,
    );
    const read = (form: Expression['form'], i: number) => {
      if (finer) return b.method(form, 'intrabars', [requested, i], { site });
      if (form !== 'number') return b.method(form, 'value', [requested, i, row]);
      return b.element(form, current(columnOf, i), row);
    };
    for (const [i, target] of targets.entries()) {
      const available = finer ? b.present(requested) : b.compare('atMost', 0, row);
      b.assign(
        target,
        b.either(
          available,
          () => read(target.form, i),
          () => call.na(resultTypes[i]),
        ),
      );
    }
  });
  b.emit({ kind: 'request', id, body, publish, fetch });
  return targets;
}

const seedSymbol = (source: string, symbol: string) => `${source}:${symbol}`;

export const securityRequests: Family = {
  functions: {
    'request.security': (call, b) => request(call, b, { symbol: call.get('symbol'), timeframe: call.get('timeframe') }),
    'request.security_lower_tf': (call, b) =>
      request(call, b, { symbol: call.get('symbol'), timeframe: call.get('timeframe'), finer: true }),
    // Seed data is daily.
    'request.seed': (call, b) =>
      request(call, b, {
        symbol: b.call('scalar', seedSymbol, call.get('source'), call.get('symbol')),
        timeframe: '1D',
      }),
  },
};
