import type { Setup } from '@pyne/data';
import { inlineRunner, type JobProgress, type JobRunner } from '@pyne/jobs';
import { Evaluator } from './evaluator.ts';
import type { Journal } from './journal.ts';
import { type Plan, samplerOf } from './plan.ts';
import type { Scored } from './samplers.ts';
import { share } from './share.ts';
import { neighboursOf, type Params, type Point, paramsAt } from './space.ts';
import { type Stats, scoreOf } from './stats.ts';
import type { Split, Window } from './windows.ts';
import { type Evaluation, type StudyJobs, studyJobs } from './worker.ts';

/** How one set of parameters did: in sample on a fold's training window, and out of sample on its test window. */
export interface Outcome {
  readonly point: Point;
  readonly params: Params;
  readonly isStats: Stats | null;
  readonly isScore: number | null;
  oosStats: Stats | null;
  oosScore: number | null;
  error: string | null;
  ms: number;
}

export interface Trial extends Outcome {
  readonly index: number;
  readonly fold: number;
}

export interface Fold extends Split {
  /** The trial with the best training score, and the earliest of equals. */
  readonly winner: Trial | undefined;
  /** The points one step from the winner. They show whether it stands on a hill or a needle, and cannot replace it. */
  readonly neighbours: readonly Outcome[];
  /** The winner's profit so far at each close of the test window, or of the only window. */
  readonly curve: Float64Array;
}

export interface Study {
  /** `failed` means that no trial of the last fold has a score. */
  readonly status: 'success' | 'stopped' | 'failed';
  readonly plan: Plan;
  /** The open time of each bar. */
  readonly time: Float64Array;
  readonly trials: readonly Trial[];
  readonly folds: readonly Fold[];
  /** The winner of the last fold, which has seen the most. */
  readonly best: Trial | undefined;
  readonly engineRuns: number;
  /** How many runs came from the journal. */
  readonly resumedRuns: number;
  readonly ms: number;
}

export interface Venue {
  /** Where the runs are made. In this thread by default. */
  readonly jobs?: JobRunner<StudyJobs> | undefined;
  /** Ends the work early. What has finished is still reported. */
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: JobProgress) => void) | undefined;
}

export interface StudyOptions extends Venue {
  readonly journal?: Journal | undefined;
}

/** Searches on a training window, which is all that it is given. */
async function search(plan: Plan, train: Window, evaluator: Evaluator, onDone: (count: number) => void) {
  const sampler = samplerOf(plan);
  const history: Scored[] = [];
  const outcomes: Outcome[] = [];
  while (history.length < plan.trials) {
    const points = sampler(history, plan.trials - history.length);
    const round = await tryPoints(plan, train, points, evaluator, onDone);
    outcomes.push(...round);
    if (round.length < points.length) break;
    history.push(...round.map(({ point, isScore }) => ({ point, score: isScore })));
  }
  return outcomes;
}

async function tryPoints(
  plan: Plan,
  train: Window,
  points: readonly Point[],
  evaluator: Evaluator,
  onDone?: (count: number) => void,
) {
  const sets = points.map((point) => paramsAt(plan.space, point));
  const evaluations = await evaluator.evaluate(train, sets, onDone);
  const outcomeOf = ({ stats, error, ms }: Evaluation, i: number): Outcome => ({
    point: points[i] as Point,
    params: sets[i] as Params,
    isStats: stats,
    isScore: scoreOf(stats, plan.objective, plan.minTrades),
    oosStats: null,
    oosScore: null,
    error,
    ms,
  });
  return evaluations.flatMap((evaluation, i) => (evaluation ? outcomeOf(evaluation, i) : []));
}

async function test(plan: Plan, window: Window, outcomes: readonly Outcome[], evaluator: Evaluator): Promise<void> {
  const evaluations = await evaluator.evaluate(
    window,
    outcomes.map(({ params }) => params),
  );
  for (const [i, outcome] of outcomes.entries()) {
    const { stats = null, error = null, ms = 0 } = evaluations[i] ?? {};
    outcome.oosStats = stats;
    outcome.oosScore = scoreOf(stats, plan.objective);
    outcome.error ??= error;
    outcome.ms += ms;
  }
}

/** Runs a plan. Each fold has a search of its own, so no winner owes anything to bars after its training window. */
export async function runStudy(given: Setup, plan: Plan, options: StudyOptions = {}): Promise<Study> {
  const started = performance.now();
  const here = inlineRunner(studyJobs);
  const { jobs = here, journal, signal, onProgress } = options;
  const setup = share(given);
  journal?.open(setup);
  const main = new Evaluator(setup, { jobs, journal, signal });
  // After a stop the workers may be gone, but the winner so far is still tested.
  const last = new Evaluator(setup, { jobs: here, journal });
  const total = plan.trials * plan.splits.length;
  const trials: Trial[] = [];
  const folds: Fold[] = [];
  let progress = 0;
  const onDone = (count: number) => {
    progress += count;
    onProgress?.({ progress, total });
  };

  for (const [fold, split] of plan.splits.entries()) {
    const found = await search(plan, split.train, main, onDone);
    if (found.length === 0) break;
    const own = found.map((outcome, i): Trial => Object.assign(outcome, { index: trials.length + i, fold }));
    for (const trial of own) trials.push(trial);
    const winner = own.reduce<Trial | undefined>(
      (best, trial) => ((trial.isScore ?? -Infinity) > (best?.isScore ?? -Infinity) ? trial : best),
      undefined,
    );
    if (!winner) {
      folds.push({ ...split, winner, neighbours: [], curve: new Float64Array(0) });
      continue;
    }
    const neighbours = await tryPoints(plan, split.train, neighboursOf(plan.space, winner.point), main);
    if (split.test) {
      await test(plan, split.test, [...(plan.testEveryTrial ? own : [winner]), ...neighbours], main);
      if (signal?.aborted && !winner.oosStats) await test(plan, split.test, [winner], last);
    }
    const task = { setup, window: split.test ?? split.train, params: winner.params };
    const curve = await jobs.run('curve', task, { signal }).catch((error: unknown) => {
      if (signal?.aborted) return here.run('curve', task);
      throw error;
    });
    folds.push({ ...split, winner, neighbours, curve });
  }
  const best = folds.at(-1)?.winner;
  return {
    status: trials.length < total ? 'stopped' : best ? 'success' : 'failed',
    plan,
    time: setup.bars.time,
    trials,
    folds,
    best,
    engineRuns: main.runs + last.runs,
    resumedRuns: main.resumed,
    ms: Math.round(performance.now() - started),
  };
}
