/** How far a job has come. */
export interface JobProgress {
  readonly progress: number;
  readonly total?: number;
  readonly message?: string;
}

export interface JobContext {
  /** Aborted on cancellation, where the job runs in the caller's thread. A worker is ended instead. */
  readonly signal: AbortSignal;
  readonly progress: (progress: JobProgress) => void;
}

/** A named piece of work. Its input and output are plain data, as they may cross to another thread or machine. */
export type Job<Input, Output> = (input: Input, context: JobContext) => Output | Promise<Output>;

/** The jobs that a worker knows, by name. */
export type Jobs = Readonly<Record<string, Job<never, unknown>>>;

export type InputOf<Known extends Jobs, Name extends keyof Known> = Parameters<Known[Name]>[0];
export type OutputOf<Known extends Jobs, Name extends keyof Known> = Awaited<ReturnType<Known[Name]>>;

export interface JobOptions {
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: JobProgress) => void) | undefined;
  /** From the job's start, so that its wait in the queue does not count. */
  readonly timeoutSeconds?: number | undefined;
}

/** Somewhere that runs jobs. Callers depend on this alone, so a pool and a queue can stand for each other. */
export interface JobRunner<Known extends Jobs> {
  /** How many jobs it runs at once. */
  readonly concurrency: number;
  /** Rejects with a `JobError` if the job was stopped, and with the job's own error if it threw. */
  run<Name extends keyof Known & string>(
    name: Name,
    input: InputOf<Known, Name>,
    options?: JobOptions,
  ): Promise<OutputOf<Known, Name>>;
  /** Stops at once. Unfinished jobs reject. */
  close(): Promise<void>;
}

/** A job was stopped from outside. */
export class JobError extends Error {
  constructor(
    readonly reason: 'timeout' | 'memory' | 'cancelled',
    message: string,
  ) {
    super(message);
  }
}
