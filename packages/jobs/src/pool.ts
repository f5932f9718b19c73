import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { type InputOf, JobError, type JobOptions, type JobRunner, type Jobs, type OutputOf } from './job.ts';
import type { Report, Task } from './messages.ts';

/** Node 20's size. With the larger one of Node 24, a worker can pass its limit by so much that the process aborts. */
const NURSERY_MB = 48;

/** How many threads a server takes by default: one for each core, from 2 to 8. */
export const serverThreads = (): number => Math.min(8, Math.max(2, availableParallelism()));

export interface PoolOptions {
  /** A file whose default export comes from `serveJobs`. */
  readonly worker: URL;
  /** The most workers. One for each core by default. */
  readonly threads?: number | undefined;
  /** The most that a worker's heap may hold. 2048 by default. Typed arrays lie outside it. */
  readonly heapMb?: number | undefined;
}

/** One worker is always ready. The others end after this long without a job. */
const IDLE_MS = 10 * 60_000;

/** As much stack as the main thread has, many times over, so that what parses there parses here. */
const STACK_MB = 8;

/** Runs jobs on worker threads, in order. A worker whose job is stopped is replaced, and no other job is touched. */
export class WorkerPool<Known extends Jobs> implements JobRunner<Known> {
  readonly concurrency: number;
  private readonly pool: Piscina<Task, unknown>;
  private readonly heapMb: number;
  private readonly listeners = new Map<number, (report: Report) => void>();
  private lastId = 0;

  constructor({ worker, threads = availableParallelism(), heapMb = 2048 }: PoolOptions) {
    this.concurrency = threads;
    this.heapMb = heapMb;
    this.pool = new Piscina({
      filename: worker.href,
      minThreads: 1,
      maxThreads: threads,
      idleTimeout: IDLE_MS,
      stricterFIFO: true,
      recordTiming: false,
      // A worker that waits on atomics cannot tend its timers and connections between jobs.
      atomics: 'disabled',
      resourceLimits: { maxOldGenerationSizeMb: heapMb, maxYoungGenerationSizeMb: NURSERY_MB, stackSizeMb: STACK_MB },
    });
    this.pool.on('message', (report: Report) => this.listeners.get(report.id)?.(report));
    // A worker that fails between jobs is replaced, and no caller is waiting for it.
    this.pool.on('error', (error: Error) => process.emitWarning(error));
  }

  async run<Name extends keyof Known & string>(
    name: Name,
    input: InputOf<Known, Name>,
    { signal, onProgress, timeoutSeconds }: JobOptions = {},
  ): Promise<OutputOf<Known, Name>> {
    const id = ++this.lastId;
    const stop = new AbortController();
    const cancel = () => stop.abort(new JobError('cancelled', 'The job was cancelled.'));
    const expire = () => stop.abort(new JobError('timeout', `The job was stopped after ${timeoutSeconds} s.`));
    let timer: NodeJS.Timeout | undefined;
    this.listeners.set(id, ({ progress }) => {
      if (progress) onProgress?.(progress);
      else if (timeoutSeconds) timer = setTimeout(expire, timeoutSeconds * 1000);
    });
    if (signal?.aborted) cancel();
    signal?.addEventListener('abort', cancel);
    try {
      return (await this.pool.run({ id, name, input }, { signal: stop.signal })) as OutputOf<Known, Name>;
    } catch (error) {
      stop.signal.throwIfAborted();
      if ((error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
      throw new JobError('memory', `The job needs more than its memory limit of ${this.heapMb} MB.`);
    } finally {
      clearTimeout(timer);
      this.listeners.delete(id);
      signal?.removeEventListener('abort', cancel);
    }
  }

  /** Runs a job on each worker that is idle now, or else on the next free one, to fill their caches. Gives one result. */
  async broadcast<Name extends keyof Known & string>(
    name: Name,
    input: InputOf<Known, Name>,
    options?: JobOptions,
  ): Promise<OutputOf<Known, Name>> {
    const others = Math.max(0, this.pool.idleThreads - 1);
    const run = () => this.run(name, input, options);
    const [first] = await Promise.all([run(), ...Array.from({ length: others }, run)]);
    return first;
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}
