import type { Trade } from '../broker/ledger.ts';
import type { Backtest } from '../broker/report.ts';
import type { Messages, Tally } from '../builtins/alerts/notices.ts';
import type { Drawings } from '../builtins/drawings/drawn.ts';
import type { Input } from '../builtins/inputs.ts';
import type { Plot } from '../builtins/plots.ts';
import type { Missing } from './errors.ts';
import type { InputValue } from './options.ts';

/** What a script declares about itself. */
export interface Declaration {
  readonly kind: 'indicator' | 'strategy' | 'library';
  readonly version: number;
  readonly title: string;
  readonly overlay: boolean;
  /** The text of `//@strategy_alert_message`. */
  readonly fillMessage?: string;
  /** Every argument of the declaration that has a value or a default, by its v6 name. */
  readonly properties: Readonly<Record<string, InputValue>>;
}

export interface Result extends Messages {
  readonly ok: true;
  /** The engine that ran. */
  readonly mode: 'interpret' | 'compile';
  readonly declaration: Declaration;
  /** The chart's timeframe, as v6 spells it. */
  readonly timeframe: string;
  /** The open time of each bar. */
  readonly time: Float64Array;
  /** By plot title, a value for each bar: NaN for na, and 1 for true. */
  readonly series: Readonly<Record<string, Float64Array>>;
  /** Everything that the `plot*` family, `hline`, `fill`, `bgcolor` and `barcolor` draw, in source order. */
  readonly plots: readonly Plot[];
  readonly drawings: Drawings;
  /** How many of the oldest `alerts` and `logs` are left out. Each list keeps the latest 10,000, or fewer long ones. */
  readonly dropped: Tally;
  readonly inputs: readonly (Input & { readonly value: InputValue | undefined })[];
  /** Symbols and series that were not supplied and gave na, as the script's `ignore_invalid_symbol` asked. */
  readonly ignored: readonly string[];
  /** The closed trades. */
  readonly trades: readonly Trade[];
  /** For a strategy. */
  readonly backtest?: Backtest;
}

export interface Failure {
  readonly ok: false;
  /** `compile` means that the checker refused the script. */
  readonly kind: 'parse' | 'compile' | 'runtime' | 'data';
  readonly error: string;
  /** From 1. */
  readonly line?: number;
  /** From 0. */
  readonly column?: number;
  readonly bar?: number;
  readonly timedOut?: boolean;
  readonly missing?: Missing;
  /** Every error of a script that was refused; `error` is the first. */
  readonly errors?: readonly {
    readonly code: string;
    readonly message: string;
    readonly line: number;
    readonly column: number;
  }[];
}
