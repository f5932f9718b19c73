import { builtinsFor, closestName } from '@pyne/checker';
import { DataError } from '../run/errors.ts';

/** The arguments of `strategy()` that steer the broker, by their v6 names. */
export interface StrategyProperties {
  readonly initial_capital: number;
  /** The account's currency. `NONE` is the symbol's. */
  readonly currency: string;
  readonly default_qty_type: 'fixed' | 'cash' | 'percent_of_equity';
  readonly default_qty_value: number;
  readonly pyramiding: number;
  readonly commission_type: 'percent' | 'cash_per_contract' | 'cash_per_order';
  readonly commission_value: number;
  /** In ticks. */
  readonly slippage: number;
  /** How many ticks the price must go beyond a limit for it to fill. */
  readonly backtest_fill_limits_assumption: number;
  /** In percent of the position. 0 turns margin off. */
  readonly margin_long: number;
  readonly margin_short: number;
  readonly close_entries_rule: 'FIFO' | 'ANY';
  readonly process_orders_on_close: boolean;
  readonly calc_on_order_fills: boolean;
  readonly calc_on_every_tick: boolean;
  readonly calc_on_every_history_tick: boolean;
  readonly use_bar_magnifier: boolean;
  /** In percent a year. */
  readonly risk_free_rate: number;
}

const KINDS: Readonly<Record<keyof StrategyProperties, 'number' | 'boolean' | 'string' | readonly string[]>> = {
  initial_capital: 'number',
  currency: 'string',
  default_qty_type: ['fixed', 'cash', 'percent_of_equity'],
  default_qty_value: 'number',
  pyramiding: 'number',
  commission_type: ['percent', 'cash_per_contract', 'cash_per_order'],
  commission_value: 'number',
  slippage: 'number',
  backtest_fill_limits_assumption: 'number',
  margin_long: 'number',
  margin_short: 'number',
  close_entries_rule: ['FIFO', 'ANY'],
  process_orders_on_close: 'boolean',
  calc_on_order_fills: 'boolean',
  calc_on_every_tick: 'boolean',
  calc_on_every_history_tick: 'boolean',
  use_bar_magnifier: 'boolean',
  risk_free_rate: 'number',
};

/** For a library that trades when it is run by itself, and for the currency, which has no stated default. */
function defaultOf(name: string): unknown {
  const parameters = builtinsFor(6).function('strategy')?.overloads[0]?.parameters;
  return parameters?.find(({ key }) => key === name)?.default?.value ?? 'NONE';
}

/** What the script declares, with the caller's overrides. */
export function readProperties(
  declared: Readonly<Record<string, unknown>>,
  overrides: Partial<StrategyProperties> = {},
): StrategyProperties {
  const unknown = Object.keys(overrides).find((name) => !Object.hasOwn(KINDS, name));
  if (unknown !== undefined) {
    const near = closestName(unknown, Object.keys(KINDS));
    throw new DataError(
      `A strategy has no property "${unknown}". ${near ? `Did you mean "${near}"?` : `It has: ${Object.keys(KINDS).join(', ')}.`}`,
    );
  }
  const entries = Object.entries(KINDS).map(([name, kind]) => {
    const value = overrides[name as keyof StrategyProperties] ?? declared[name] ?? defaultOf(name);
    const fits = typeof kind !== 'string' ? kind.includes(value as string) : typeof value === kind;
    if (fits && (typeof value !== 'number' || (value >= 0 && value < Infinity))) return [name, value];
    const wanted =
      typeof kind !== 'string'
        ? `one of ${kind.join(', ')}`
        : kind === 'number'
          ? 'a number of 0 or more'
          : `a ${kind}`;
    throw new DataError(`The strategy's ${name} must be ${wanted}, but it is ${JSON.stringify(value)}.`);
  });
  return Object.fromEntries(entries);
}
