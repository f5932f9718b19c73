import type { Context } from './context.ts';

/** The per-bar buffers of a run: plots, long histories and the values of a request. They grow with the bars. */
export class Columns {
  private readonly numeric: (Float64Array | undefined)[] = [];
  private readonly working: (Float64Array | undefined)[] = [];
  private readonly other: (unknown[] | undefined)[] = [];

  constructor(private readonly context: Context) {}

  /** A number for each bar. */
  numbers(key: number): Float64Array {
    return this.fit(this.numeric, key, this.context.bars.count);
  }

  /** Working space of at least this length, which starts as zeros. */
  scratch(key: number, length: number): Float64Array {
    return this.fit(this.working, key, length);
  }

  private fit(buffers: (Float64Array | undefined)[], key: number, length: number): Float64Array {
    const { meter } = this.context;
    const buffer = buffers[key];
    if (buffer && buffer.length >= length) return buffer;
    const grown = buffer ? meter.grow(buffer, length * 2) : meter.allocate(length);
    buffers[key] = grown;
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
