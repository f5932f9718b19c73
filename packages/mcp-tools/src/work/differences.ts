import type { Plot, Result } from '@pyne/runtime';

/** The first place where a plot, or the trades, differ between two runs. */
export interface Difference {
  readonly subject: string;
  /** From 0. A trade's is that of its entry. */
  readonly bar: number;
  readonly values: readonly [number | null, number | null];
}

const at = (column: number | Float64Array | undefined, bar: number): number =>
  (typeof column === 'number' ? column : column?.[bar]) ?? Number.NaN;

/** A mark is drawn for neither 0 nor na, unless the value is its height. */
const hidesZero = ({ kind, style }: Plot): boolean =>
  (kind === 'plotshape' || kind === 'plotchar') && style.location !== 'absolute';

/** Compares every value of every plot, and every closed trade, within a relative tolerance. */
export function differencesOf(a: Result, b: Result, tolerance: number): Difference[] {
  const same = (x: number, y: number) => Object.is(x, y) || Math.abs(x - y) <= tolerance * Math.max(1, Math.abs(x));
  const found: Difference[] = [];
  if (a.plots.length !== b.plots.length)
    return [{ subject: 'the number of plots', bar: 0, values: [a.plots.length, b.plots.length] }];
  for (const [index, plot] of a.plots.entries()) {
    for (const [part, column] of Object.entries(plot.values)) {
      const other = b.plots[index]?.values[part];
      const bar = column.findIndex(
        (value, i) => !same(value, at(other, i)) && !(hidesZero(plot) && !value && !at(other, i)),
      );
      const subject = plot.key ?? `${plot.title || `plot_${index}`} (${part})`;
      if (bar >= 0) found.push({ subject, bar, values: [at(column, bar), at(other, bar)] });
    }
  }
  for (const [index, trade] of a.trades.entries()) {
    const other = b.trades[index];
    const field = (['entryBar', 'entryPrice', 'exitBar', 'exitPrice', 'qty', 'profit'] as const).find(
      (key) => other && !same(trade[key], other[key]),
    );
    if (other && field)
      return [
        ...found,
        { subject: `trade ${index + 1} (${field})`, bar: trade.entryBar, values: [trade[field], other[field]] },
      ];
  }
  const extra = a.trades[b.trades.length] ?? b.trades[a.trades.length];
  if (extra)
    found.push({ subject: 'the number of trades', bar: extra.entryBar, values: [a.trades.length, b.trades.length] });
  return found;
}
