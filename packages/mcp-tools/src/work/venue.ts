import { setMaxListeners } from 'node:events';
import { availableParallelism } from 'node:os';
import type { ToolContext } from '@pyne/mcp-kit';
import type { StudyJobs, Venue } from '@pyne/optimize';
import type { Host } from '../host.ts';

/** Threads take a while to start and to warm up, so less work than this is done sooner without them. */
const WORTH_THREADS_MS = 700;
const PROGRESS_MS = 100;

/** Does the work of a study or scan where the host has it done, for `seconds` at most. */
export async function atVenue<Result>(
  { studies = {} }: Host,
  context: ToolContext,
  { estimatedMs, seconds }: { readonly estimatedMs: number; readonly seconds: number | undefined },
  work: (venue: Venue) => Promise<Result>,
): Promise<Result> {
  const { queue, worker, heapMb, threads = availableParallelism() } = studies;
  const threaded = !queue && worker && threads > 1 && estimatedMs > WORTH_THREADS_MS;
  const pool = threaded
    ? new (await import('@pyne/jobs')).WorkerPool<StudyJobs>({ worker, threads, heapMb })
    : undefined;
  const stop = new AbortController();
  const abort = () => stop.abort();
  const timer = seconds === undefined ? undefined : setTimeout(abort, seconds * 1000);
  if (context.signal.aborted) abort();
  context.signal.addEventListener('abort', abort);
  // Each job in flight listens.
  setMaxListeners(0, stop.signal);
  let reported = 0;
  try {
    return await work({
      jobs: queue ?? pool,
      signal: stop.signal,
      onProgress(progress) {
        if (Date.now() - reported < PROGRESS_MS && progress.progress !== progress.total) return;
        reported = Date.now();
        context.progress(progress);
      },
    });
  } finally {
    clearTimeout(timer);
    context.signal.removeEventListener('abort', abort);
    await pool?.close();
  }
}
