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
  private settled: Int32Array | undefined;
  private seen = 0;
  private revision = -1;
  private chartCloses: Float64Array = new Float64Array(0);
  private otherCloses: Float64Array = this.chartCloses;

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

  /** `rowAt` for each bar of the history but the last, which no later bar can change. */
  settledRows(): Int32Array {
    if (this.settled) return this.settled;
    const rows = new Int32Array(Math.max(0, this.chart.bars.history - 1));
    for (let bar = 0; bar < rows.length; bar++) rows[bar] = this.rowAt(bar);
    this.settled = rows;
    return rows;
  }

  /** The index of the other feed's bar, or -1 for none. */
  rowAt(bar: number): number {
    if (!this.gaps) return this.latest(bar);
    const before = bar > 0 ? this.latest(bar - 1) : -1;
    const row = this.latest(bar);
    return row > before ? row : -1;
  }

  /** How many of the other feed's bars open before the chart's bar opens, or before it closes. */
  countBefore(bar: number, edge: 'open' | 'close'): number {
    this.refresh();
    const { columns, count } = this.other.bars;
    const limit = (edge === 'open' ? this.chart.bars.columns.time : this.chartCloses)[bar] as number;
    this.seen = countUpTo(columns.time, count, limit - 1, this.seen);
    return this.seen;
  }

  private refresh(): void {
    const revision = this.chart.bars.revision + this.other.bars.revision;
    if (revision === this.revision) return;
    this.revision = revision;
    this.chartCloses = this.chart.closeTimes();
    this.otherCloses = this.other.closeTimes();
  }

  private latest(bar: number): number {
    const { bars } = this.chart;
    // A live bar sees the other bar as far as it has come.
    if (bar >= bars.history && !this.gaps) return this.countBefore(bar, 'close') - 1;
    if (this.lookahead && !this.finer) {
      const { columns, count } = this.other.bars;
      this.seen = countUpTo(columns.time, count, bars.columns.time[bar] as number, this.seen);
      return this.seen - 1;
    }
    const begun = this.countBefore(bar, 'close');
    if (this.lookahead) return Math.min(this.countBefore(bar, 'open'), begun - 1);
    let limit = this.chartCloses[bar] as number;
    // Nothing of the chart's own symbol trades before its next bar, so a period that ends by then is complete now.
    if (this.sameSymbol && bar + 1 < bars.count) limit = Math.max(limit, bars.columns.time[bar + 1] as number);
    return countUpTo(this.otherCloses, begun, limit, begun) - 1;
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
