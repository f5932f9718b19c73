import type { Context } from './context.ts';

/** The per-bar buffers of a run: plots, long histories and the values of a request. They grow with the bars. */
export class Columns {
  private readonly numeric: (Float64Array | undefined)[] = [];
  private readonly other: (unknown[] | undefined)[] = [];

  constructor(private readonly context: Context) {}

  numbers(key: number): Float64Array {
    const { meter, bars } = this.context;
    const column = this.numeric[key];
    if (column && column.length >= bars.count) return column;
    const grown = column ? meter.grow(column, bars.count * 2) : meter.allocate(bars.count);
    this.numeric[key] = grown;
    return grown;
  }

  /** Marks a bar on which the script has not run. */
  blank(bar: number): void {
    for (const [key, column] of this.numeric.entries()) if (column) this.numbers(key)[bar] = Number.NaN;
  }

  /** Filled in order, one value for each bar. */
  values(key: number): unknown[] {
    this.other[key] ??= [];
    return this.other[key];
  }
}
