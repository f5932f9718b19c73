import type { Feed } from './feed.ts';
import { parseTicker, sameTicker } from './ticker.ts';

/** How many of the first `count` times are at most `limit`, searching from the answer last time. */
export function countUpTo(times: Float64Array, count: number, limit: number, from: number): number {
  let found = Math.min(from, count);
  while (found < count && (times[found] as number) <= limit) found++;
  while (found > 0 && (times[found - 1] as number) > limit) found--;
  return found;
}

/** Which bar of another feed each bar of a chart sees. */
export class Alignment {
  private readonly finer: boolean;
  private readonly sameSymbol: boolean;
  private found = new Int32Array(0);
  private known = 0;
  private revision = -1;
  private seen = 0;

  constructor(
    private readonly chart: Feed,
    private readonly other: Feed,
    private readonly lookahead: boolean,
    private readonly gaps: boolean,
  ) {
    this.finer = other.timeframe.seconds < chart.timeframe.seconds;
    const [a, b] = [chart, other].map(({ symbol }) => ({ ...parseTicker(symbol.tickerid), modifiers: new Map() }));
    this.sameSymbol = !!a && !!b && sameTicker(a, b);
  }

  /** For each bar of the chart, the index of the other feed's bar, or -1 for none. Only the last may still change. */
  rows(): Int32Array {
    const revision = this.chart.bars.revision + this.other.bars.revision;
    if (revision === this.revision) return this.found;
    const { count } = this.chart.bars;
    const from = Math.max(0, this.known - 1);
    if (count > this.found.length) {
      const grown = new Int32Array(from > 0 ? 2 * count : count);
      grown.set(this.found);
      this.found = grown;
    }
    if (this.gaps) this.findNew(from, count);
    else this.findLatest(from, count);
    this.known = count;
    this.revision = revision;
    return this.found;
  }

  /** How many of the other feed's bars open before the chart's bar opens, or before it closes. */
  countBefore(bar: number, edge: 'open' | 'close'): number {
    const { columns, count } = this.other.bars;
    const limit = (edge === 'open' ? this.chart.bars.columns.time : this.chart.closeTimes())[bar] as number;
    this.seen = countUpTo(columns.time, count, limit - 1, this.seen);
    return this.seen;
  }

  /** With gaps, a bar sees only what the bar before did not. */
  private findNew(from: number, to: number): void {
    const { found } = this;
    const earlier = found[from - 1] ?? -1;
    this.findLatest(Math.max(0, from - 1), to);
    for (let bar = to - 1; bar >= from; bar--) if ((found[bar] as number) <= (found[bar - 1] ?? -1)) found[bar] = -1;
    found[from - 1] = earlier;
  }

  private findLatest(from: number, to: number): void {
    // A live bar sees the other bar as far as it has come.
    const live = this.gaps ? to : Math.min(to, Math.max(from, this.chart.bars.history));
    if (!this.lookahead) this.findClosed(from, live);
    else if (!this.finer) this.findOpened(from, live);
    else {
      for (let bar = from; bar < live; bar++)
        this.found[bar] = Math.min(this.countBefore(bar, 'open'), this.countBefore(bar, 'close') - 1);
    }
    for (let bar = live; bar < to; bar++) this.found[bar] = this.countBefore(bar, 'close') - 1;
  }

  private findOpened(from: number, to: number): void {
    const { found } = this;
    const { time } = this.chart.bars.columns;
    const { columns, count } = this.other.bars;
    const opens = columns.time;
    let seen = countUpTo(opens, count, time[from] as number, this.seen);
    for (let bar = from; bar < to; seen++) {
      const next = seen < count ? (opens[seen] as number) : Infinity;
      for (const row = seen - 1; bar < to && (time[bar] as number) < next; bar++) found[bar] = row;
    }
    this.seen = seen;
  }

  private findClosed(from: number, to: number): void {
    if (from === to) return;
    const { found, chart, other, sameSymbol } = this;
    const [time, opens, { count }] = [chart.bars.columns.time, other.bars.columns.time, other.bars];
    const [chartCloses, closes, last] = [chart.closeTimes(), other.closeTimes(), chart.bars.count - 1];
    let seen = countUpTo(closes, this.countBefore(from, 'close'), time[from] as number, this.seen);
    for (let bar = from; bar < to; bar++) {
      const close = chartCloses[bar] as number;
      // Nothing of the chart's own symbol trades before its next bar, so a period that ends by then is complete now.
      const next = sameSymbol && bar < last ? (time[bar + 1] as number) : close;
      const limit = Math.max(next, close);
      while (seen < count && (closes[seen] as number) <= limit && (opens[seen] as number) <= close - 1) seen++;
      found[bar] = seen - 1;
    }
    this.seen = seen;
  }
}

/** The alignments of one chart, so that the requests for one feed share theirs. */
export class Alignments {
  private readonly known = new Map<Feed, Alignment[]>();

  constructor(private readonly asking: { readonly feed: Feed }) {}

  find(other: Feed, lookahead: boolean, gaps: boolean): Alignment {
    const kinds = this.known.get(other) ?? [];
    const kind = Number(lookahead) + 2 * Number(gaps);
    kinds[kind] ??= new Alignment(this.asking.feed, other, lookahead, gaps);
    this.known.set(other, kinds);
    return kinds[kind];
  }
}
