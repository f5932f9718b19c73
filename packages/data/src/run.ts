import { type LibrarySource, withLibraries } from '@pyne/project';
import {
  type BarColumns,
  BarStore,
  DataError,
  type Failure,
  type FeedOptions,
  inferTimeframe,
  type Library,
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

/** What a run through a tool or the HTTP API may hold. */
export const MEMORY_LIMIT_BYTES = 2 * 2 ** 30;

/** The caller's own bars, or how many mock ones to make. */
export type Chart = { readonly bars: BarColumns } | { readonly mock: Pick<MockOptions, 'count' | 'seed'> };

export interface FeedRequest {
  readonly tickerid: string;
  readonly timeframe: string;
}

/** Bars for a request, if it has them. The span is from the chart's first open to its last close. */
export type FeedSource = (
  request: FeedRequest,
  span: { readonly from: number; readonly to: number },
) => (FeedOptions & FeedRequest) | undefined | Promise<(FeedOptions & FeedRequest) | undefined>;

export interface ScriptOptions extends RunOptions {
  readonly mode?: Mode | undefined;
  /** Only the chart's bars within it are run. */
  readonly span?: Span | undefined;
  /** Asked for each library that the script imports. */
  readonly librarySource?: LibrarySource | undefined;
  /** Asked for the bars that the script requests and `feeds` lack. It is not used on mock bars. */
  readonly feedSource?: FeedSource | undefined;
  /** Stands in for `Runtime.prepare`, as a cache's does. */
  readonly prepare?: typeof Runtime.prepare | undefined;
}

/** A script with all that it needs to run, as plain data that can go to another thread or machine. */
export interface Setup {
  readonly source: string;
  readonly mode: Mode | undefined;
  readonly libraries: readonly Library[];
  readonly bars: BarColumns;
  readonly options: Omit<RunOptions, 'onProgress'>;
}

export interface ScriptRun {
  readonly outcome: Result | Failure;
  /** The chart's bars. */
  readonly bars: BarColumns;
  readonly mock: boolean;
  /** The other symbols and finer bars that were made up for the script's requests. */
  readonly mockFeeds: readonly FeedRequest[];
  /** What repeats the run, with the feeds that were loaded for it. */
  readonly setup: Setup;
}

/** TradingView lets a script make 64 different requests at most. */
const MAX_REQUESTS = 64;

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

/** What a run lacked. With `optional`, also the symbols for which `ignore_invalid_symbol` gave na. */
function lackedBy(outcome: Result | Failure, optional: boolean): readonly FeedRequest[] {
  if (!outcome.ok) return outcome.missing?.feeds ?? [];
  const symbols = optional ? outcome.ignored.filter((id) => !/^[a-z_]+:/.test(id)) : [];
  return symbols.map((tickerid) => ({ tickerid, timeframe: outcome.timeframe }));
}

/** Runs a script again and again, with the bars that it lacked. Time spent on loading them is not the script's. */
async function runWithFeeds(script: PreparedScript, bars: BarColumns, options: ScriptOptions, optional: boolean) {
  const { feedSource, feeds = [] } = options;
  const loaded: (FeedOptions & FeedRequest)[] = [];
  const asked = new Set<string>();
  for (let { timeoutSeconds } = options; ; ) {
    const started = Date.now();
    const outcome = script.run(bars, { ...options, feeds: [...feeds, ...loaded], timeoutSeconds });
    const lacked = feedSource ? lackedBy(outcome, optional) : [];
    if (lacked.length === 0) return { outcome, loaded };
    timeoutSeconds &&= Math.max(0.1, Math.round(timeoutSeconds * 10 - (Date.now() - started) / 100) / 10);
    const { seconds } = options.timeframe ? readTimeframe(options.timeframe) : inferTimeframe(new BarStore(bars));
    const span = { from: bars.time[0] as number, to: (bars.time.at(-1) as number) + (seconds || 1) * 1000 - 1 };
    const before = loaded.length;
    for (const request of lacked) {
      const key = `${request.timeframe} ${request.tickerid}`;
      const feed = asked.has(key) || asked.size >= MAX_REQUESTS ? undefined : await feedSource?.(request, span);
      asked.add(key);
      const known = loaded.some(
        ({ tickerid, timeframe }) => tickerid === feed?.tickerid && timeframe === feed.timeframe,
      );
      if (feed && !known) loaded.push(feed);
    }
    if (loaded.length === before) return { outcome, loaded };
  }
}

/** `Runtime.prepare`, with the libraries that the script imports and those that they do. */
export const prepareScript = (
  source: string,
  { mode, librarySource, prepare = Runtime.prepare }: Pick<ScriptOptions, 'mode' | 'librarySource' | 'prepare'> = {},
): Promise<PreparedScript | Failure> =>
  withLibraries(
    librarySource,
    (libraries) => prepare(source, { mode, libraries }),
    (prepared) => (prepared.ok ? [] : prepared.missing?.libraries),
  );

const mockOf = (chart: Chart, { timeframe = '1D', symbol }: ScriptOptions) => ({
  count: 0,
  ...('mock' in chart && chart.mock),
  timeframe,
  symbol,
});

/** Makes a script and its bars ready, without running it. Unusable options throw a `DataError`. */
export async function setUpScript(
  source: string,
  chart: Chart,
  options: ScriptOptions = {},
): Promise<{ script: PreparedScript | Failure; setup: Setup }> {
  const { mode, span = {}, librarySource, feedSource, prepare = Runtime.prepare, onProgress, ...plain } = options;
  const { feeds = [] } = options;
  const mock = 'mock' in chart;
  if (mock && feeds.length > 0) {
    throw new DataError("Feeds are real bars, which are never mixed with mock ones. Supply the chart's own bars too.");
  }
  const made = mockOf(chart, options);
  const bars = barsWithin(mock ? mockBars(made) : chart.bars, span);
  const { timeframe } = mock ? made : options;
  if (!mock) checkTimeframe(bars, timeframe, 'the chart');
  for (const feed of feeds) {
    if ('time' in feed.bars) checkTimeframe(feed.bars as BarColumns, feed.timeframe, `the feed ${feed.tickerid}`);
  }
  let libraries: readonly Library[] = [];
  const script = await prepareScript(source, {
    mode,
    librarySource,
    prepare(text, found) {
      libraries = found?.libraries ?? [];
      return prepare(text, found);
    },
  });
  return { script, setup: { source, mode, libraries, bars, options: { ...plain, timeframe } } };
}

/**
 * Runs a script with the libraries that it imports. On mock bars, the bars that it requests are mock ones too; real
 * bars are never mixed with those. A script's fault is the `outcome`; unusable options throw a `DataError`.
 */
export async function runScript(source: string, chart: Chart, options: ScriptOptions = {}): Promise<ScriptRun> {
  const mock = 'mock' in chart;
  const { script, setup } = await setUpScript(source, chart, options);
  const { bars } = setup;
  if (!script.ok) return { outcome: script, bars, mock, mockFeeds: [], setup };
  const made = mockOf(chart, options);
  const mocked = {
    ...options,
    timeframe: made.timeframe,
    feedSource: (request: FeedRequest) => mockFeed(made, request),
  };
  const { outcome, loaded } = await runWithFeeds(script, bars, mock ? mocked : options, !mock);
  return {
    outcome,
    bars,
    mock,
    mockFeeds: mock ? loaded.map(({ tickerid, timeframe }) => ({ tickerid, timeframe })) : [],
    setup: { ...setup, options: { ...setup.options, feeds: [...(options.feeds ?? []), ...loaded] } },
  };
}
