import type { Stateful } from '../../ir/builder.ts';
import type { Context } from '../../run/context.ts';
import { Window } from './window.ts';

/** Looks at `values[first]` to `values[last]`, the last being the current one. */
export type Scanner = (values: Float64Array, first: number, last: number, parameter: never) => number;

/** For what has no running form: it hands the last `length` values, na or not, to a scanner. */
export class Scan implements Stateful {
  private readonly window: Window;

  constructor(
    private readonly context: Context,
    reach: number,
  ) {
    this.window = new Window(context, reach);
  }

  compute(value: number, length: number, scanner: Scanner, parameter: never): number {
    const { values, end } = this.window;
    values[end] = value;
    this.context.meter.spend(length >> 4);
    return end + 1 < length ? Number.NaN : scanner(values, (end + 1 - length) | 0, end, parameter);
  }

  commit(): void {
    this.window.advance();
  }
}

export function meanDeviation(values: Float64Array, first: number, last: number, mean: number): number {
  // Four at a time, so that an addition need not wait for the one before.
  let sum = 0;
  let i = first;
  for (; i + 3 <= last; i = (i + 4) | 0) {
    const early = Math.abs((values[i] as number) - mean) + Math.abs((values[(i + 1) | 0] as number) - mean);
    sum +=
      early + (Math.abs((values[(i + 2) | 0] as number) - mean) + Math.abs((values[(i + 3) | 0] as number) - mean));
  }
  for (; i <= last; i++) sum += Math.abs((values[i] as number) - mean);
  return sum / (last - first + 1);
}

/** The value `right` bars back, if none before it is higher and all after it are lower. */
export function pivot(values: Float64Array, first: number, last: number, right: number): number {
  const at = (last - right) | 0;
  const candidate = values[at] as number;
  for (let i = at + 1; i <= last; i++) if (!((values[i] as number) < candidate)) return Number.NaN;
  for (let i = at - 1; i >= first; i--) if (!((values[i] as number) <= candidate)) return Number.NaN;
  return candidate;
}

/** The weights of a Gaussian bell, worked out again only when its shape changes. */
export class Bell {
  weights: readonly number[] = [];
  private peak = Number.NaN;
  private width = Number.NaN;

  shape(length: number, peak: number, width: number): this {
    if (length === this.weights.length && peak === this.peak && width === this.width) return this;
    const heights = Array.from({ length }, (_, i) => Math.exp(-((i - peak) ** 2) / (2 * width * width)));
    const total = heights.reduce((sum, height) => sum + height, 0);
    this.weights = heights.map((height) => height / total);
    this.peak = peak;
    this.width = width;
    return this;
  }
}

export function bellAverage(values: Float64Array, first: number, _: number, { weights }: Bell): number {
  let sum = 0;
  for (let i = 0; i < weights.length; i++) sum += (values[first + i] as number) * (weights[i] as number);
  return sum;
}

/** The source as of the latest bars on which a condition held. */
export class Occurrences implements Stateful {
  private readonly window: Window;
  private pending = false;

  constructor(context: Context, reach: number) {
    this.window = new Window(context, reach + 1);
  }

  compute(value: number, occurrence: number, holds: boolean | null): number {
    const { values, end } = this.window;
    values[end] = value;
    this.pending = holds === true;
    const index = end - occurrence - (holds ? 0 : 1);
    return index >= 0 ? (values[index] as number) : Number.NaN;
  }

  commit(): void {
    if (this.pending) this.window.advance();
  }
}
