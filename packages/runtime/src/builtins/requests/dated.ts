import type { Builder } from '../../ir/builder.ts';
import { isFixed } from '../../ir/emitter.ts';
import { CONTEXT, type Expression } from '../../ir/program.ts';
import { countUpTo } from '../../market/alignment.ts';
import type { Context } from '../../run/context.ts';
import { DataError } from '../../run/errors.ts';
import { remembering } from '../../run/remembering.ts';
import type { Call } from '../call.ts';
import { argumentsOf, type Family, type Implementation } from '../define.ts';

/** One of the caller's `series`. */
export class Dated {
  private readonly times: Float64Array;
  private readonly values: Float64Array;
  private seen = 0;

  private constructor(key: string, given: readonly { time: number; value: number }[]) {
    if (
      !Array.isArray(given) ||
      given.some((entry) => !Number.isFinite(entry?.time) || typeof entry.value !== 'number')
    ) {
      throw new DataError(`The series ${key} must be a list of { time, value }, with times in Unix milliseconds.`);
    }
    const sorted = given.toSorted((a, b) => a.time - b.time);
    this.times = Float64Array.from(sorted, ({ time }) => time);
    this.values = Float64Array.from(sorted, ({ value }) => value);
  }

  /** The series, or else a note to the run that it is lacking or was done without. */
  static find({ environment }: Context, key: string, optional: boolean): Dated | undefined {
    const { series = {} } = environment.options;
    if (Object.hasOwn(series, key)) return new Dated(key, series[key] ?? []);
    if (optional) environment.ignored.add(key);
    else environment.lack(key);
    return undefined;
  }

  earliest(): number {
    return this.values[0] ?? Number.NaN;
  }

  /** The latest value from before `until`, if it dates from `since` or later. */
  latest(until: number, since = -Infinity): number {
    this.seen = countUpTo(this.times, this.times.length, until - 1, this.seen);
    return this.seen > 0 && (this.times[this.seen - 1] as number) >= since
      ? (this.values[this.seen - 1] as number)
      : Number.NaN;
  }
}

export const rateKey = (from: string, to: string): string => `currency_rate:${from}:${to}`;

/** One call's way to its series. */
class DatedRequest {
  private optional = false;
  private readonly known = remembering((key) => Dated.find(this.context, key, this.optional));

  constructor(private readonly context: Context) {}

  find(key: string, optional: boolean): Dated | undefined {
    this.optional = optional;
    return this.known(key);
  }

  /** A value shows on the first bar that closes after its time and, without `gaps`, until the next one. */
  read(series: Dated | undefined, gaps: boolean): number {
    const { feed, bar } = this.context;
    const closes = feed.closeTimes();
    const since = bar > 0 ? closes[bar - 1] : feed.bars.timeAt(0);
    return series?.latest(closes[bar] as number, gaps ? since : undefined) ?? Number.NaN;
  }
}

/** Up to v4 these constants are bools. */
const isOn = (value: unknown) => value === true || value === 'gaps_on' || value === 'lookahead_on';

/** Whether an argument such as `gaps` or `ignore_invalid_symbol` is on. */
export const flag = (call: Call, b: Builder, key: string): Expression => b.call('scalar', isOn, call.get(key));

const joinKey = (...parts: unknown[]) =>
  parts.filter((part) => part !== '' && part !== undefined && !Number.isNaN(part)).join(':');

const dated =
  (name: string, parameters: string): Implementation =>
  (call, b) => {
    const key = b.call('scalar', joinKey, name, ...argumentsOf(call, parameters));
    const optional = flag(call, b, name === 'currency_rate' ? 'ignore_invalid_currency' : 'ignore_invalid_symbol');
    const request = b.create(DatedRequest, CONTEXT);
    const find = () => b.method('scalar', 'find', [request, key, optional], { site: b.site });
    const series = isFixed(key) && isFixed(optional) ? b.once('scalar', find) : find();
    return b.method('number', 'read', [request, series, flag(call, b, 'gaps')]);
  };

export const datedRequests: Family = {
  functions: {
    'request.financial': dated('financial', 'symbol financial_id period currency'),
    'request.dividends': dated('dividends', 'ticker field currency'),
    'request.earnings': dated('earnings', 'ticker field currency'),
    'request.splits': dated('splits', 'ticker field'),
    'request.economic': dated('economic', 'country_code field'),
    'request.quandl': dated('quandl', 'ticker index'),
    'request.currency_rate': (call, b) =>
      b.either(
        b.same(call.get('from'), call.get('to')),
        () => 1,
        () => dated('currency_rate', 'from to')(call, b) as Expression,
      ),
  },
};
