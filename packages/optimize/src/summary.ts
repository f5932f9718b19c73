import { formatTime } from '@pyne/data';
import type { Stats } from './stats.ts';
import type { Fold, Outcome, Study, Trial } from './study.ts';
import type { Window } from './windows.ts';

/** Without the dust of binary arithmetic. */
export const rounded = (value: number | null | undefined): number | null =>
  typeof value === 'number' && Number.isFinite(value) ? Number(value.toPrecision(10)) : null;

export const statsJson = (stats: Stats | null) =>
  stats && {
    total_pnl: rounded(stats.totalPnl),
    open_pnl: rounded(stats.openPnl),
    win_rate: rounded(stats.winRate),
    profit_factor: rounded(stats.profitFactor),
    avg_trade: rounded(stats.avgTrade),
    max_dd: rounded(stats.maxDd),
    sharpe: rounded(stats.sharpe),
    wins: stats.wins,
    losses: stats.losses,
    trades: stats.trades,
  };

const trialJson = ({ index, fold, params, isStats, oosStats, isScore, oosScore, error, ms }: Trial) => ({
  index,
  fold,
  params,
  is_stats: statsJson(isStats),
  oos_stats: statsJson(oosStats),
  is_score: rounded(isScore),
  oos_score: rounded(oosScore),
  error,
  engine_runs: oosStats ? 2 : 1,
  ms: rounded(ms),
});

const neighbourJson = ({ params, isScore, oosScore, isStats, oosStats }: Outcome) => ({
  params,
  is_score: rounded(isScore),
  oos_score: rounded(oosScore),
  is_pnl: rounded(isStats?.totalPnl),
  oos_pnl: rounded(oosStats?.totalPnl),
});

/** The trials of the last fold, the best in training first. */
export const ranked = ({ trials, folds }: Study): Trial[] =>
  trials
    .filter(({ fold }) => fold === folds.length - 1)
    .sort((a, b) => (b.isScore ?? -Number.MAX_VALUE) - (a.isScore ?? -Number.MAX_VALUE));

function whyFailed(study: Study): string {
  const own = ranked(study);
  const most = own.reduce((count, { isStats }) => Math.max(count, isStats?.trades ?? -1), -1);
  return most < 0
    ? `Every trial failed. ${own[0]?.error}`
    : `No trial has the minimum of ${study.plan.minTrades} closed trades in training; the most is ${most}. Give more bars, or a lower minimum.`;
}

/** What a reader should know before trusting the winner. */
export function warningsOf(study: Study): string[] {
  const { status, plan, trials, folds, best } = study;
  const failed = trials.filter(({ error }) => error);
  const tested = best?.oosStats;
  const edges = plan.space.filter(
    (axis, i) => 'min' in axis && axis.size > 3 && [0, axis.size - 1].includes(best?.point[i] ?? -1),
  );
  const idle = folds.filter(({ winner }) => !winner).length;
  return [
    status === 'stopped' &&
      `The study was stopped after ${trials.length} of ${plan.trials * plan.splits.length} trials.`,
    best && failed.length > 0 && `${failed.length} trials failed. The first: ${failed[0]?.error}`,
    best && idle > 0 && `${idle} folds have no winner, and do not trade.`,
    plan.validation.mode === 'in-sample' && 'No bars were held out, so these figures flatter the winner.',
    tested && tested.trades < plan.minTrades && `The winner closed only ${tested.trades} trades in the test window.`,
    tested && tested.totalPnl < 0 && 'The winner lost money in the test window.',
    edges.length > 0 && `The winner is at an end of the range of ${edges.map(({ name }) => name).join(', ')}.`,
  ].filter((warning) => typeof warning === 'string');
}

/** A study as tools and the HTTP API give it. Of more than `limit` trials, it lists the last fold's best. */
export function summarize(study: Study, limit = Infinity) {
  const { plan, time, trials, folds, best } = study;
  const { mode, holdoutFrac, trainBars, testBars, stepBars, warmupBars } = plan.validation;
  const windowJson = ({ start, end }: Window) => ({
    bars: end - start,
    first_time: formatTime(time[start] as number),
    last_time: formatTime(time[end - 1] as number),
  });
  const foldJson = ({ train, test, winner }: Fold) => ({
    train: windowJson(train),
    test: test ? windowJson(test) : null,
    winner: winner ? trialJson(winner) : null,
  });
  const tested = folds.flatMap(({ winner }) => winner?.oosStats ?? []);
  return {
    status: study.status,
    sampler: plan.sampler,
    objective: plan.objective,
    seed: plan.seed,
    space: plan.space,
    validation: {
      mode,
      holdout_frac: holdoutFrac ?? null,
      train_bars: trainBars ?? null,
      test_bars: testBars ?? null,
      step_bars: stepBars ?? null,
      warmup_bars: warmupBars ?? null,
    },
    n_trials: trials.length,
    best_index: best?.index ?? null,
    best_params: best?.params ?? null,
    best_is_score: rounded(best?.isScore),
    best_oos_score: rounded(best?.oosScore),
    oos_total_pnl: tested.length > 0 ? rounded(tested.reduce((sum, { totalPnl }) => sum + totalPnl, 0)) : null,
    folds: folds.map(foldJson),
    neighbours: folds.at(-1)?.neighbours.map(neighbourJson) ?? [],
    trials: (trials.length > limit ? ranked(study).slice(0, limit) : trials).map(trialJson),
    engine_runs: study.engineRuns,
    resumed_runs: study.resumedRuns,
    ms: study.ms,
    warning: warningsOf(study).join(' ') || null,
    error: study.status === 'failed' ? whyFailed(study) : null,
  };
}

export type StudySummary = ReturnType<typeof summarize>;
