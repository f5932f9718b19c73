import { Alignment, countUpTo } from '../market/alignment.ts';
import { lastBars } from '../market/derived.ts';
import type { Feed } from '../market/feed.ts';
import { parseTimeframe } from '../market/timeframe.ts';
import { DataError } from './errors.ts';
import type { Feeds } from './feeds.ts';
import type { Declaration } from './result.ts';

/** The bars that a script runs on. Its declaration can ask for another timeframe, or for the last few bars only. */
export class View {
  readonly feed: Feed;
  private readonly chart: Feed;
  private readonly alignment: Alignment;
  private found = 0;

  constructor(feeds: Feeds, { properties }: Declaration) {
    this.chart = feeds.chart;
    const { tickerid } = this.chart.symbol;
    const wanted = properties.timeframe ? parseTimeframe(String(properties.timeframe)) : undefined;
    const feed = wanted ? feeds.find(tickerid, wanted) : this.chart;
    if (!feed) {
      const timeframe = wanted?.text ?? '';
      const message = `The script runs on timeframe ${timeframe}, which cannot be built from these bars. Supply it as a feed.`;
      throw new DataError(message, { feeds: [{ tickerid, timeframe }] });
    }
    this.feed = lastBars(feed, Number(properties.calc_bars_count ?? 0));
    this.alignment = new Alignment(this.chart, this.feed, false, properties.timeframe_gaps !== false);
  }

  /** The chart's bar on which one of the script's ends. Past either end of the bars, it counts on from there. */
  chartBar(bar: number): number {
    const { bars } = this.feed;
    if (this.feed === this.chart || bars.count === 0 || Number.isNaN(bar)) return bar;
    const nearest = Math.min(bars.count - 1, Math.max(0, bar));
    const { columns, count } = this.chart.bars;
    this.found = countUpTo(columns.time, count, (this.feed.closeTimes()[nearest] as number) - 1, this.found);
    return this.found - 1 + bar - nearest;
  }

  /** A column of the script's bars as one of the chart's, or just the last value of that. */
  onChart(column: Float64Array, lastOnly = false): Float64Array {
    const { count } = this.chart.bars;
    const from = lastOnly ? count - 1 : 0;
    if (this.feed === this.chart) return column.subarray(from, count);
    const rows = this.alignment.rows();
    return new Float64Array(count - from).map((_, i) => column[rows[from + i] as number] ?? Number.NaN);
  }
}
