import { formatTime, MEMORY_LIMIT_BYTES, runScript, type ScriptOptions, type ScriptRun } from '@pyne/data';
import { type ToolContext, ToolError } from '@pyne/mcp-kit';
import type { LibrarySource } from '@pyne/project';
import type { BarColumns, Failure, Mode, Result, SymbolOptions } from '@pyne/runtime';
import type { RunArguments } from '../arguments.ts';
import { MAX_ERRORS } from '../envelope.ts';
import type { Host } from '../host.ts';
import type { RunReply } from '../tools/run-reply.ts';
import { noteOnFeed, noteOnTick } from './data-notes.ts';
import { type Fallback, isReal, loadMarket } from './market.ts';
import { refusal } from './refusal.ts';
import { askForLibraries, librariesOf, nameOf, sourceOf } from './script.ts';

const PROGRESS_MS = 200;

/** The call's folders, and then pine-facade if the call is one that may go online. */
export function librariesToRun(args: RunArguments, host: Host, { signal }: ToolContext): LibrarySource {
  const folders = librariesOf(args, host);
  if (!(args.fetch_libraries ?? isReal(args))) return folders;
  return {
    find: async (id) =>
      (await folders.find(id)) ?? new (await import('@pyne/data/providers')).PineFacade({ signal }).find(id),
  };
}

/** The runtime knows what is missing, but not how this program's users supply it. */
function explain({ error, missing }: Failure, mock: boolean, host: Host): string {
  const { libraries, feeds, series } = missing ?? {};
  const sentences: string[] = [];
  if (libraries) sentences.push(`The script imports ${libraries.join(', ')}.`, askForLibraries(libraries, host));
  if (feeds) {
    const wanted = feeds.map(({ tickerid, timeframe }) => `${tickerid} on timeframe ${timeframe}`).join(', ');
    const given = host.spell(
      'feeds',
      feeds.map((feed) => ({ ...feed, path: 'FILE' })),
    );
    const chart = mock ? `, and the chart's own bars with ${host.spell('ohlcv_path', 'FILE')}` : '';
    sentences.push(`The script requests bars of ${wanted}. Supply them with ${given}${chart}.`);
  }
  if (series) {
    const example = Object.fromEntries(series.map((key) => [key, [{ time: '2025-01-31', value: 1 }]]));
    sentences.push(
      `The script requests the data ${series.join(', ')}. Supply it with ${host.spell('series', example)}.`,
    );
  }
  return sentences.join(' ') || error;
}

/** What going online has to say about something that is missing. */
function adviceOn({ missing }: Failure, args: RunArguments, notes: Iterable<string>, host: Host): string[] {
  if (missing?.libraries) {
    const fetched = args.fetch_libraries ?? isReal(args);
    return [
      fetched
        ? 'pine-facade has no such open library.'
        : `A published one is fetched with ${host.spell('fetch_libraries', true)}.`,
    ];
  }
  return missing?.feeds && isReal(args) ? [...notes] : [];
}

function failed(
  outcome: Failure,
  { bars, mock }: ScriptRun,
  host: Host,
  details: object,
  advice: readonly string[],
): ToolError {
  const { kind, line, column, bar, missing, errors, timedOut = false } = outcome;
  const time = bars.time[bar ?? -1];
  return new ToolError(kind, [explain(outcome, mock, host), ...advice].join(' '), {
    line,
    column,
    bar,
    bar_time: time === undefined ? undefined : formatTime(time),
    missing,
    errors: errors?.slice(0, MAX_ERRORS),
    error_count: errors?.length,
    timed_out: timedOut,
    mock,
    ...details,
  });
}

/** How a call's script runs, whatever its bars are. */
export const scriptOptionsOf = (
  args: RunArguments & { mode?: Mode },
  host: Host,
  context: ToolContext,
): ScriptOptions => ({
  mode: args.mode,
  inputs: args.inputs,
  strategy: args.properties,
  librarySource: librariesToRun(args, host, context),
  prepare: host.scripts?.prepare,
  timeoutSeconds: args.timeout_seconds,
  memoryLimitBytes: MEMORY_LIMIT_BYTES,
});

/** A run that succeeded. */
export interface Finished extends ScriptRun {
  readonly outcome: Result;
  /** As the caller gave it, or else as it was inferred. */
  readonly timeframe: string;
  readonly symbol: SymbolOptions;
  readonly elapsedMs: number;
  readonly notes: readonly string[];
}

/** Runs the script of a call within the limits of a tool. Any failure is thrown as a `ToolError`. */
export async function runCall(
  args: RunArguments & { mode?: Mode },
  host: Host,
  context: ToolContext,
  fallback?: Fallback,
): Promise<Finished> {
  const file = nameOf(args);
  try {
    const source = sourceOf(args, host);
    const { chart, options, notes } = await loadMarket(args, host, context.signal, fallback);
    const total = 'mock' in chart ? chart.mock.count : chart.bars.time.length;
    const started = Date.now();
    let reported = started;
    const run = await runScript(source, chart, {
      ...options,
      ...scriptOptionsOf(args, host, context),
      onProgress(progress) {
        if (Date.now() - reported >= PROGRESS_MS) {
          reported = Date.now();
          context.progress({ progress, total });
        }
        return !context.signal.aborted;
      },
    });
    const { outcome, mock, mockFeeds } = run;
    const elapsedMs = Date.now() - started;
    if (!outcome.ok)
      throw failed(outcome, run, host, { file, elapsed_ms: elapsedMs }, adviceOn(outcome, args, notes, host));
    host.onRun?.({ ...run, symbol: options.symbol });
    const others = mockFeeds.map(({ tickerid, timeframe }) => `${tickerid} on timeframe ${timeframe}`).join(', ');
    const remarks = [
      mock &&
        `These are mock bars, not market data. Give real ones with ${host.spell('ohlcv_path', 'FILE')}, or name a provider.`,
      others && `The bars of ${others} are mock ones too.`,
      ...(options.feeds ?? []).map(({ tickerid, bars }) => noteOnFeed(run.bars, tickerid, bars as BarColumns)),
      !mock &&
        (outcome.backtest !== undefined || source.includes('mintick')) &&
        noteOnTick(run.bars, options.symbol ?? {}, host),
      ...Object.entries(outcome.dropped).map(
        ([name, count]) => count > 0 && `The oldest ${count} ${name} are left out.`,
      ),
      outcome.backtest?.lacksIntrabars &&
        `The strategy asks for the bar magnifier, but has no finer bars, so orders filled along the chart's. Give them with ${host.spell('feeds', [{ tickerid: args.ticker, timeframe: '1', path: 'FILE' }])}.`,
      outcome.ignored.length > 0 && `There is no data for ${outcome.ignored.join(', ')}; the script asks for na then.`,
    ].filter((remark): remark is string => Boolean(remark));
    return {
      ...run,
      outcome,
      timeframe: options.timeframe ?? outcome.timeframe,
      symbol: options.symbol ?? {},
      elapsedMs,
      notes: [...remarks, ...notes],
    };
  } catch (error) {
    throw refusal(error, file, host);
  }
}

/** The keys of a reply that say what ran. */
export function describeRun(args: RunArguments, run: Finished, notes: readonly string[] = []): RunReply {
  const { time } = run.outcome;
  return {
    file: nameOf(args),
    ticker: run.symbol.tickerid ?? args.ticker,
    timeframe: run.timeframe,
    bars: time.length,
    first_time: formatTime(time[0] as number),
    last_time: formatTime(time.at(-1) as number),
    mock: run.mock,
    ...(run.mockFeeds.length > 0 && { mock_feeds: [...run.mockFeeds] }),
    notes: [...run.notes, ...notes],
    elapsed_ms: run.elapsedMs,
  };
}
