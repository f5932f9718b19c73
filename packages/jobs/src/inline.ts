import { JobError, type JobRunner, type Jobs, type OutputOf } from './job.ts';

/** Runs jobs in the caller's thread, which saves a worker's start but cannot enforce any limit. */
export const inlineRunner = <Known extends Jobs>(jobs: Known): JobRunner<Known> => ({
  concurrency: 1,
  async run(name, input, { signal = new AbortController().signal, onProgress = () => {} } = {}) {
    if (signal.aborted) throw new JobError('cancelled', 'The job was cancelled.');
    return (await jobs[name]?.(input, { signal, progress: onProgress })) as OutputOf<Known, typeof name>;
  },
  async close() {},
});
