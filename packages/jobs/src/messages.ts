import type { JobProgress } from './job.ts';

/** What a pool sends to a worker. */
export interface Task {
  readonly id: number;
  readonly name: string;
  readonly input: unknown;
}

/** What a worker sends before its result: once without `progress` as the job starts, and then with it. */
export interface Report {
  readonly id: number;
  readonly progress?: JobProgress;
}
