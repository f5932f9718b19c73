import type { Setup } from '@pyne/data';
import { JobError, type JobRunner } from '@pyne/jobs';
import type { Journal } from './journal.ts';
import { inLanes } from './lanes.ts';
import type { Params } from './space.ts';
import type { Window } from './windows.ts';
import type { Evaluation, StudyJobs } from './worker.ts';

/** A job is about this long: enough to hide what sending it costs, and little to lose or to wait for. */
const BATCH_MS = 100;

export interface EvaluatorOptions {
  readonly jobs: JobRunner<StudyJobs>;
  readonly journal?: Journal | undefined;
  readonly signal?: AbortSignal | undefined;
}

/** Runs many sets of parameters, in batches whose size suits the time that they take. */
export class Evaluator {
  /** How many runs were made, and how many came from the journal. */
  runs = 0;
  resumed = 0;
  private msEach = Infinity;

  constructor(
    private readonly setup: Setup,
    private readonly options: EvaluatorOptions,
  ) {}

  /** An evaluation for each set, in their order. Once the signal is aborted, those that did not finish have none. */
  async evaluate(
    window: Window,
    sets: readonly Params[],
    onDone?: (count: number) => void,
  ): Promise<(Evaluation | undefined)[]> {
    const { jobs, journal, signal } = this.options;
    const keys =
      journal && sets.map((params) => `${window.warm} ${window.start} ${window.end} ${JSON.stringify(params)}`);
    const results = sets.map((_, i) => journal?.find(keys?.[i] as string));
    const waiting = results.flatMap((result, i) => (result ? [] : i));
    this.resumed += sets.length - waiting.length;
    onDone?.(sets.length - waiting.length);
    // With two jobs for each worker, none waits for this thread.
    await inLanes(Math.min(waiting.length, 2 * jobs.concurrency), async () => {
      if (waiting.length === 0 || signal?.aborted) return false;
      const fair = Math.ceil(waiting.length / jobs.concurrency);
      const size = Math.min(
        Math.floor(BATCH_MS / this.msEach),
        Math.max(fair, Math.floor(BATCH_MS / 50 / this.msEach)),
      );
      const indexes = waiting.splice(0, Math.max(1, size));
      const done = await this.run(
        window,
        indexes.map((i) => sets[i] as Params),
      );
      for (const [i, evaluation] of done.entries()) results[indexes[i] as number] = evaluation;
      journal?.add(done.map((evaluation, i) => ({ key: keys?.[indexes[i] as number] as string, ...evaluation })));
      if (done.length > 0) this.msEach = Math.max(0.05, done.reduce((sum, { ms }) => sum + ms, 0) / done.length);
      this.runs += done.length;
      onDone?.(done.length);
      return true;
    });
    return results;
  }

  private async run(window: Window, batch: readonly Params[]): Promise<Evaluation[]> {
    const { jobs, signal } = this.options;
    try {
      return await jobs.run('trials', { setup: this.setup, window, batch }, { signal });
    } catch (error) {
      if (signal?.aborted) return [];
      if (!(error instanceof JobError)) throw error;
      if (batch.length === 1) return [{ stats: null, error: error.message, ms: BATCH_MS, passing: true }];
      // One trial that ends its worker must not take the others of its batch with it.
      const alone: Evaluation[] = [];
      for (const params of batch) alone.push(...(await this.run(window, [params])));
      return alone;
    }
  }
}
