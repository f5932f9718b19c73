/*
 * A chart as plain data, which goes into a page as JSON. Every x is an index into `time`, and may lie outside it.
 * A colour is 0xRRGGBBAA, and what is na is NaN.
 */
import type { Drawings, Plot } from '@pyne/runtime';

export type Column = readonly number[];
export type Prices = Readonly<Record<'open' | 'high' | 'low' | 'close', Column>>;
export type ThemeName = 'light' | 'dark';

/** A plot whose columns are cut to the chart's bars, with `offset` and `show_last` applied. */
export interface Layer extends Pick<Plot, 'kind' | 'title' | 'style'> {
  /** A fill's two edges are `first` and `second`. */
  readonly values: Readonly<Record<string, Column>>;
  readonly colors: Readonly<Record<string, number | Column>>;
  /** The bits of Pine's `display`. */
  readonly display: number;
}

export const DISPLAY = { pane: 1, dataWindow: 2, priceScale: 4, statusLine: 8 } as const;

export interface Pane {
  /** The script's title, if it draws here. */
  readonly title: string;
  readonly hasBars: boolean;
  /** Decimals of its values; without them, as many as the values need. */
  readonly precision?: number | undefined;
  readonly layers: readonly Layer[];
  readonly drawings: Drawings;
}

/** An order that filled. */
export interface Fill {
  readonly bar: number;
  readonly price: number;
  /** Negative for a sale. */
  readonly qty: number;
  readonly opens: boolean;
  readonly text: string;
}

/** The whole of a strategy's run, whichever bars the chart holds. */
export interface Tester {
  readonly headline: readonly { readonly name: string; readonly text: string; readonly sign: number }[];
  readonly capital: number;
  /** In a long run only the turning points are kept. The drawdown is from the highest close of equity, and is 0 or less. */
  readonly points: readonly (readonly [bar: number, equity: number, drawdown: number])[];
  /** The date of some bars, evenly spread. */
  readonly dates: readonly (readonly [bar: number, text: string])[];
}

export interface ChartDescription {
  readonly title: string;
  /** The symbol and timeframe. */
  readonly market: string;
  readonly theme: ThemeName;
  readonly timezone: string;
  readonly intraday: boolean;
  /** The `bar_index` of the first bar held, and how many bars the run has. */
  readonly firstBar: number;
  readonly totalBars: number;
  /** The clock of `timezone` at each bar's open, as if it were UTC. */
  readonly time: Column;
  readonly bars: Prices;
  readonly barColors: Column;
  /** How many bars past the last one the script draws. */
  readonly future: number;
  readonly panes: readonly Pane[];
  readonly fills: readonly Fill[];
  readonly tester?: Tester | undefined;
  /** What the chart leaves out. */
  readonly notes: readonly string[];
}

export const valueAt = (column: Column | undefined, x: number): number => column?.[x] ?? Number.NaN;

export function colorAt({ colors }: Layer, name: string, x: number, fallback = Number.NaN): number {
  const color = colors[name] ?? fallback;
  return typeof color === 'number' ? color : valueAt(color, x);
}

export const isVisible = (color: number): boolean => color % 256 > 0;
