// The jobs of studies and scans, for a worker thread or a queue's worker to serve.
import { barAt, type Setup, sliceBars } from '@pyne/data';
import { ScriptCache } from '@pyne/data/cache';
import type { BarColumns, Failure, Result } from '@pyne/runtime';
import type { Params } from './space.ts';
import { equityFrom, type Stats, type StrategyResult, statsOf } from './stats.ts';
import type { Window } from './windows.ts';

export const scripts = new ScriptCache();

export const scriptOf = ({ source, mode, libraries }: Setup): ReturnType<ScriptCache['prepare']> =>
  scripts.prepare(source, { mode, libraries });

/** Runs a script on a window. Nothing later than the window is in its reach, in the chart or in a feed. */
function runnerOf(setup: Setup, { warm, end }: Window): (params?: Params) => Result | Failure {
  const script = scriptOf(setup);
  const bars = sliceBars(setup.bars, warm, end);
  const limit = (setup.bars.time[end] ?? Infinity) - 1;
  const feeds = setup.options.feeds?.map((feed) => {
    const own = feed.bars as BarColumns;
    return { ...feed, bars: sliceBars(own, 0, Math.max(1, barAt(own.time, limit) + 1)) };
  });
  const { options } = setup;
  return (params) =>
    script.ok ? script.run(bars, { ...options, feeds, inputs: { ...options.inputs, ...params } }) : script;
}

export const describeFailure = ({ error, line }: Failure): string => (line ? `Line ${line}: ${error}` : error);

/** One run of a strategy. */
export interface Evaluation {
  readonly stats: Stats | null;
  readonly error: string | null;
  readonly ms: number;
  /** Whether the failure may be the machine's, so that another try could succeed. */
  readonly passing?: true;
}

export interface Task {
  readonly setup: Setup;
  readonly window: Window;
}

function trials({ setup, window, batch }: Task & { readonly batch: readonly Params[] }): Evaluation[] {
  const run = runnerOf(setup, window);
  return batch.map((params) => {
    const started = performance.now();
    const result = run(params);
    const stats = result.ok ? statsOf(result as StrategyResult, window.start - window.warm) : null;
    const ms = Math.round((performance.now() - started) * 1000) / 1000;
    if (result.ok) return { stats, error: null, ms };
    return { stats, error: describeFailure(result), ms, ...(result.timedOut && { passing: true as const }) };
  });
}

/** The profit so far at each close of a window. */
function curve({ setup, window, params }: Task & { readonly params: Params }): Float64Array {
  const result = runnerOf(setup, window)(params);
  if (!result.ok) return new Float64Array(0);
  const { base, equity } = equityFrom(result as StrategyResult, window.start - window.warm);
  return equity.map((value) => value - base);
}

/** What a scan learns of one market. */
export interface Reading {
  readonly ok: true;
  readonly stats: Stats | null;
  /** By plot title, the value on the last bar. */
  readonly values: Readonly<Record<string, number>>;
  /** The first messages of the last bar's alerts. */
  readonly alerts: readonly string[];
  /** Symbols that it asked for and did without. */
  readonly ignored: readonly string[];
}

function reading(setup: Setup): Reading | Failure {
  const end = setup.bars.time.length;
  const result = runnerOf(setup, { warm: 0, start: 0, end })();
  if (!result.ok) return result;
  return {
    ok: true,
    stats: result.backtest ? statsOf(result as StrategyResult) : null,
    values: Object.fromEntries(
      Object.entries(result.series).map(([title, values]) => [title, values.at(-1) as number]),
    ),
    alerts: result.alerts
      .filter(({ bar }) => bar === end - 1)
      .slice(0, 5)
      .map(({ message, title }) => message || title),
    ignored: result.ignored,
  };
}

export const studyJobs = { trials, curve, reading };
export type StudyJobs = typeof studyJobs;
