import type { Stateful } from '../../ir/builder.ts';
import { TOLERANCE } from '../../ir/operators.ts';
import type { Context } from '../../run/context.ts';
import type { Sorted } from '../order-statistics.ts';
import { Window } from './window.ts';

/** Up to this many values move faster one by one than through a call of `copyWithin`. */
const FEW = 48;

/** The last `length` values that are not na, in order. `compute` hands them to a statistic. */
export class Ranked implements Stateful, Sorted {
  size = 0;
  readonly window: Window;
  /** The last `held` committed values, ascending. The current one is not among them, but has the rank `slot`. */
  private sorted: Float64Array;
  private held = 0;
  private slot = 0;
  /** The rank of the oldest of them. */
  private gap = 0;
  private current = Number.NaN;

  constructor(
    private readonly context: Context,
    reach: number,
  ) {
    this.window = new Window(context, reach);
    this.sorted = context.meter.allocate(64);
  }

  compute(
    value: number,
    length: number,
    statistic: (ranked: Ranked, parameter: number) => number,
    parameter: number,
  ): number {
    const pending = value - value === 0;
    const count = pending ? length - 1 : length;
    if (this.held !== count) this.hold(count);
    this.window.values[this.window.end] = this.current = pending ? value : Number.NaN;
    if (pending) this.locate();
    else this.slot = count;
    this.size = length;
    return this.held === count ? statistic(this, parameter) : Number.NaN;
  }

  at(rank: number): number {
    return rank === this.slot ? this.current : (this.sorted[rank < this.slot ? rank : rank - 1] as number);
  }

  /** How many of the earlier values are at most this one. */
  private countUpTo(value: number): number {
    const { sorted } = this;
    let [low, high] = [0, this.held];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((sorted[middle] as number) <= value) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** How many of the earlier values are at most the current one, within Pine's tolerance. */
  rank(): number {
    const { slot } = this;
    const limit = this.current + TOLERANCE;
    return slot < this.held && (this.sorted[slot] as number) <= limit ? this.countUpTo(limit) : slot;
  }

  /** Searches for the current value and the oldest side by side. No branch depends on the data, so none is mispredicted. */
  private locate(): void {
    const { sorted, current, window, held } = this;
    const oldest = window.values[window.end - held] as number;
    let slot = 0;
    let gap = 0;
    for (let span = held, half = span >> 1; half > 0; span = (span - half) | 0, half = span >> 1) {
      slot = (slot + (half & (0 - +((sorted[(slot + half) | 0] as number) <= current)))) | 0;
      gap = (gap + (half & (0 - +((sorted[(gap + half) | 0] as number) <= oldest)))) | 0;
    }
    this.slot = held > 0 ? slot + +((sorted[slot] as number) <= current) : 0;
    this.gap = gap;
  }

  commit(): void {
    const { window, sorted, current, held, slot, gap } = this;
    if (Number.isNaN(current)) return;
    if (held < this.size - 1) this.insert(current);
    else if (held > 0) {
      // The oldest value leaves, and those between it and the new one's place move up by one.
      const place = gap < slot ? slot - 1 : slot;
      if (Math.abs(place - gap) > FEW) {
        if (gap < place) sorted.copyWithin(gap, gap + 1, slot);
        else sorted.copyWithin(slot + 1, slot, gap);
      } else if (gap < place) for (let i = gap; i < place; i++) sorted[i] = sorted[(i + 1) | 0] as number;
      else for (let i = gap; i > place; i--) sorted[i] = sorted[(i - 1) | 0] as number;
      sorted[place] = current;
    }
    window.advance();
  }

  private hold(count: number): void {
    const { values, end } = this.window;
    while (this.held > count) {
      const gap = this.countUpTo(values[end - this.held] as number) - 1;
      this.sorted.copyWithin(gap, gap + 1, this.held--);
    }
    while (this.held < count && this.held < end) this.insert(values[end - this.held - 1] as number);
  }

  private insert(value: number): void {
    const { meter } = this.context;
    if (this.held === this.sorted.length) this.sorted = meter.grow(this.sorted, this.held * 2);
    const slot = this.countUpTo(value);
    this.sorted.copyWithin(slot + 1, slot, this.held++)[slot] = value;
    meter.spend(this.held >> 4);
  }
}

/** The share of the earlier values that are at most the current one, in percent. */
export const percentRank = (ranked: Ranked): number => (100 * ranked.rank()) / (ranked.size - 1);

/** The correlation of the values' ranks with their order in time, in percent. Equal values share their mean rank. */
export function rankCorrelation(ranked: Ranked): number {
  const { size, window } = ranked;
  const ranks = new Map<number, number>();
  for (let first = 0, next = 0; first < size; first = next) {
    while (next < size && ranked.at(next) - ranked.at(first) <= TOLERANCE) next++;
    for (let rank = first; rank < next; rank++) ranks.set(ranked.at(rank), (first + next - size) / 2);
  }
  let product = 0;
  let squares = 0;
  for (let position = 0; position < size; position++) {
    const rank = ranks.get(window.values[window.end + 1 - size + position] as number) ?? Number.NaN;
    product += rank * (position - (size - 1) / 2);
    squares += rank * rank;
  }
  return (100 * product) / Math.sqrt((squares * size * (size * size - 1)) / 12);
}
