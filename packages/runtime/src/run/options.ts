import type { Library } from '@pyne/checker';
import type { StrategyProperties } from '../broker/settings.ts';
import type { Bars } from '../market/bars.ts';
import type { SymbolOptions } from '../market/symbol.ts';
import { DataError } from './errors.ts';
import type { Limits } from './meter.ts';

/** `auto` picks the engine that should finish first, and may go over to generated code as a script's loops show their
 * size. An engine that is asked for is never swapped. */
export type Mode = 'interpret' | 'compile' | 'auto';

export interface PrepareOptions {
  readonly mode?: Mode | undefined;
  /** The sources of the libraries that the script imports. */
  readonly libraries?: readonly Library[] | undefined;
}

/** Bars of another symbol, or finer bars of the chart's. They also serve every timeframe that can be built from them. */
export interface FeedOptions {
  readonly tickerid: string;
  readonly timeframe?: string | undefined;
  readonly bars: Bars;
  /** Whether the last bar is still open, so that `live.feed` can go on with it. */
  readonly forming?: boolean | undefined;
  /** Without a time zone and session of its own, the feed has the chart's. */
  readonly symbol?: SymbolOptions | undefined;
}

/** A value, and the time in Unix milliseconds at which it became known. */
export interface DatedValue {
  readonly time: number;
  readonly value: number;
}

export type InputValue = number | string | boolean;

export interface RunOptions extends Limits {
  /** As `60` or `1D`, or as `1h`, `15m` or `1d`. By default it is inferred from the bars. */
  readonly timeframe?: string | undefined;
  readonly symbol?: SymbolOptions | undefined;
  /** Values by input title. */
  readonly inputs?: Readonly<Record<string, InputValue>> | undefined;
  /** Overrides of the arguments of `strategy()`. */
  readonly strategy?: Partial<StrategyProperties> | undefined;
  readonly feeds?: readonly FeedOptions[] | undefined;
  /** Financials, dividends and the like, keyed as in a failure's `missing.series`. */
  readonly series?: Readonly<Record<string, readonly DatedValue[]>> | undefined;
  /** Called now and then. Returning false cancels the run. */
  readonly onProgress?: ((barsDone: number) => unknown) | undefined;
}

/** Refuses the numbers that would otherwise give a wrong result without a word. */
export function checkOptions({ symbol, feeds = [], timeoutSeconds, memoryLimitBytes }: RunOptions): void {
  const sizes = [symbol, ...feeds.map((feed) => feed.symbol)].map((each) => ({
    mintick: each?.mintick,
    pointvalue: each?.pointvalue,
    mincontract: each?.mincontract,
  }));
  for (const [name, value] of [{ timeoutSeconds, memoryLimitBytes }, ...sizes].flatMap(Object.entries)) {
    if (value !== undefined && !(typeof value === 'number' && value > 0)) {
      throw new DataError(`The option ${name} must be a number above 0, but it is ${String(value)}.`);
    }
  }
}
