import { type LibrarySource, withLibraries } from '@pyne/project';
import {
  type BarColumns,
  BarStore,
  DataError,
  type Failure,
  type FeedOptions,
  inferTimeframe,
  type Mode,
  type PreparedScript,
  type Result,
  type RunOptions,
  Runtime,
  readTimeframe,
} from '@pyne/runtime';
import { type MockOptions, mockBars } from './providers/mock.ts';
import { mockFeed } from './providers/mock-feeds.ts';
import { barsWithin, type Span } from './span.ts';

/** The caller's own bars, or how many mock ones to make. */
export type Chart = { readonly bars: BarColumns } | { readonly mock: Pick<MockOptions, 'count' | 'seed'> };

export interface ScriptOptions extends RunOptions {
  readonly mode?: Mode | undefined;
  /** Only the chart's bars within it are run. */
  readonly span?: Span | undefined;
  /** Asked for each library that the script imports. */
  readonly librarySource?: LibrarySource | undefined;
}

export interface ScriptRun {
  readonly outcome: Result | Failure;
  /** The chart's bars. */
  readonly bars: BarColumns;
  readonly mock: boolean;
  /** The other symbols and finer bars that were made up for the script's requests. */
  readonly mockFeeds: readonly { readonly tickerid: string; readonly timeframe: string }[];
}

/** TradingView lets a script make 64 different requests at most. */
const MAX_MOCK_FEEDS = 64;

/** A timeframe is a statement about the bars, so one that is longer than their spacing would give wrong numbers. */
function checkTimeframe(bars: BarColumns, timeframe: string | undefined, whose: string): void {
  if (timeframe === undefined || bars.time.length < 10) return;
  const stated = readTimeframe(timeframe);
  if (stated.unit === 'T') return;
  const seen = inferTimeframe(new BarStore(bars));
  if (stated.seconds < seen.seconds * 1.5) return;
  throw new DataError(
    `The timeframe of ${whose} is given as ${timeframe}, but the bars are those of ${seen.text}. Leave it out, or give bars of ${timeframe}.`,
  );
}

function runOnMock(
  script: PreparedScript,
  bars: BarColumns,
  chart: Parameters<typeof mockFeed>[0],
  options: RunOptions,
) {
  const feeds: (FeedOptions & { readonly timeframe: string })[] = [];
  const deadline = Date.now() + (options.timeoutSeconds ?? Infinity) * 1000;
  for (let { timeoutSeconds } = options; ; ) {
    const outcome = script.run(bars, { ...options, timeframe: chart.timeframe, feeds, timeoutSeconds });
    const before = feeds.length;
    for (const request of (outcome.ok ? undefined : outcome.missing?.feeds) ?? []) {
      const feed = feeds.length < MAX_MOCK_FEEDS && Date.now() < deadline ? mockFeed(chart, request) : undefined;
      const known = feeds.some(
        ({ tickerid, timeframe }) => tickerid === feed?.tickerid && timeframe === feed.timeframe,
      );
      if (feed && !known) feeds.push(feed);
    }
    if (feeds.length === before)
      return { outcome, mockFeeds: feeds.map(({ tickerid, timeframe }) => ({ tickerid, timeframe })) };
    timeoutSeconds &&= Math.max(0.1, Math.round((deadline - Date.now()) / 100) / 10);
  }
}

/**
 * Runs a script with the libraries that it imports. On mock bars, the bars that it requests are mock ones too; real
 * bars are never mixed with those. A script's fault is the `outcome`; unusable options throw a `DataError`.
 */
export async function runScript(source: string, chart: Chart, options: ScriptOptions = {}): Promise<ScriptRun> {
  const { mode, librarySource, timeframe, symbol, feeds = [] } = options;
  const mock = 'mock' in chart;
  if (mock && feeds.length > 0) {
    throw new DataError("Feeds are real bars, which are never mixed with mock ones. Supply the chart's own bars too.");
  }
  const made = { count: 0, ...(mock && chart.mock), timeframe: timeframe ?? '1D', symbol };
  const bars = barsWithin(mock ? mockBars(made) : chart.bars, options.span ?? {});
  if (!mock) checkTimeframe(bars, timeframe, 'the chart');
  for (const feed of feeds) {
    if ('time' in feed.bars) checkTimeframe(feed.bars as BarColumns, feed.timeframe, `the feed ${feed.tickerid}`);
  }
  const script = await withLibraries(
    librarySource,
    (libraries) => Runtime.prepare(source, { mode, libraries }),
    (prepared) => (prepared.ok ? [] : prepared.missing?.libraries),
  );
  if (script.ok && mock) return { ...runOnMock(script, bars, made, options), bars, mock };
  return { outcome: script.ok ? script.run(bars, options) : script, bars, mock, mockFeeds: [] };
}
