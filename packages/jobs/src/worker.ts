import { parentPort } from 'node:worker_threads';
import type { Jobs } from './job.ts';
import type { Report, Task } from './messages.ts';

export type { Job, JobContext, Jobs } from './job.ts';
export type { Task } from './messages.ts';

const send = (report: Report): void => parentPort?.postMessage(report);

/** The default export of a pool's worker file. */
export const serveJobs =
  (jobs: Jobs) =>
  ({ id, name, input }: Task): unknown => {
    const job = Object.hasOwn(jobs, name) && jobs[name];
    if (!job) throw new Error(`The worker has no job named ${name}.`);
    send({ id });
    return job(input as never, {
      signal: new AbortController().signal,
      progress: (progress) => send({ id, progress }),
    });
  };
