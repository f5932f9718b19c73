import { randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { type InputOf, JobError, type JobOptions, type JobRunner, type Jobs, type OutputOf } from './job.ts';
import { type Payload, pack, unpack } from './payload.ts';
import { BLOB_SECONDS, blobKey, connect, PIECE_BYTES, QUEUE_NAME } from './redis.ts';

export type Order = Payload & { readonly timeoutSeconds?: number | undefined };

/** A job's output, or its failure as data. `lost` means that its blobs have gone from Redis. */
export type Answer =
  { readonly output: unknown } | { readonly error: string; readonly reason?: JobError['reason'] | 'lost' | undefined };

/** How often a job is looked up, in case the news of its end was missed while the connection was down. */
const RECHECK_MS = 5000;

/** Finished jobs are removed by whoever waits for them. These limits are for the jobs of a caller that died. */
const KEPT = { age: BLOB_SECONDS };

export interface QueueRunner<Known extends Jobs> extends JobRunner<Known> {
  /** How many worker processes were connected at the start. */
  readonly workers: number;
}

/** Sends jobs through Redis to the processes that `serveQueue` runs in. It relays no progress. */
export async function openQueue<Known extends Jobs>(url: string): Promise<QueueRunner<Known>> {
  const { bullmq, connection } = await connect(url);
  const queue = new bullmq.Queue<Order, Payload>(QUEUE_NAME, { connection });
  const events = new bullmq.QueueEvents(QUEUE_NAME, { connection });
  // The connection is made again by itself.
  for (const source of [queue, events] as NodeJS.EventEmitter[]) source.on('error', () => {});
  await events.waitUntilReady();
  const waiting = new Map<string, AbortController>();
  for (const name of ['completed', 'failed'] as const)
    events.on(name, ({ jobId }: { jobId: string }) => waiting.get(jobId)?.abort());
  const closing = new AbortController();
  const stored = new LRUCache<string, Promise<void>>({ max: 4096, ttl: (BLOB_SECONDS * 1000) / 4 });
  const workers = await queue.getWorkersCount();

  async function store(hash: string, buffer: SharedArrayBuffer): Promise<void> {
    const key = blobKey(hash);
    if (await connection.expire(key, BLOB_SECONDS)) return;
    const whole = connection.multi().del(key);
    for (let at = 0; at < buffer.byteLength; at += PIECE_BYTES) {
      whole.rpush(key, Buffer.from(new Uint8Array(buffer).subarray(at, at + PIECE_BYTES)));
    }
    await whole.expire(key, BLOB_SECONDS).exec();
  }

  async function send(name: string, order: Order, stopped: () => boolean, id: string): Promise<Answer> {
    let news = new AbortController();
    waiting.set(id, news);
    await queue.add(name, order, { jobId: id, removeOnComplete: KEPT, removeOnFail: KEPT });
    while (!stopped()) {
      await sleep(RECHECK_MS, undefined, { signal: news.signal }).catch(() => {});
      if (stopped()) break;
      news = new AbortController();
      waiting.set(id, news);
      const job = await queue.getJob(id);
      if (!job) return { error: 'Redis lost the job.', reason: 'lost' };
      if (job.returnvalue) return unpack(job.returnvalue) as Answer;
      if (job.failedReason) return { error: job.failedReason };
    }
    return { error: 'The job was cancelled.', reason: 'cancelled' };
  }

  async function attempt(name: string, input: unknown, { signal, timeoutSeconds }: JobOptions): Promise<Answer> {
    const { payload, buffers } = pack(input);
    const id = randomUUID();
    const stopped = () => closing.signal.aborted || Boolean(signal?.aborted);
    let cancel = () => {};
    // Redis may be out of reach, so a stop does not wait for it.
    const cancelled = new Promise<Answer>((resolve) => {
      cancel = () => resolve({ error: 'The job was cancelled.', reason: 'cancelled' });
    });
    if (stopped()) throw new JobError('cancelled', 'The job was cancelled.');
    for (const each of [signal, closing.signal]) each?.addEventListener('abort', cancel);
    const sent = async () => {
      for (const [i, hash] of payload.blobs.entries()) {
        if (!stored.has(hash)) stored.set(hash, store(hash, buffers[i] as SharedArrayBuffer));
        await stored.get(hash);
      }
      return send(name, { ...payload, timeoutSeconds }, stopped, id);
    };
    try {
      return await Promise.race([sent(), cancelled]);
    } finally {
      for (const each of [signal, closing.signal]) each?.removeEventListener('abort', cancel);
      waiting.get(id)?.abort();
      waiting.delete(id);
      queue.remove(id).catch(() => {});
    }
  }

  setMaxListeners(0, closing.signal);
  return {
    workers,
    // Workers may join at any time, and each has several threads.
    concurrency: Math.max(16, 8 * workers),
    async run<Name extends keyof Known & string>(name: Name, input: InputOf<Known, Name>, options: JobOptions = {}) {
      for (let tries = 1; ; tries++) {
        const answer = await attempt(name, input, options);
        if ('output' in answer) return answer.output as OutputOf<Known, Name>;
        const { error, reason } = answer;
        if (reason !== 'lost' || tries === 3)
          throw reason && reason !== 'lost' ? new JobError(reason, error) : new Error(error);
        stored.clear();
      }
    },
    async close() {
      closing.abort();
      // The removal of cancelled jobs is let through first.
      await Promise.race([
        sleep(0).then(() => connection.ping().catch(() => {})),
        sleep(1000, undefined, { ref: false }),
      ]);
      await Promise.all([events.close(), queue.close()]);
      connection.disconnect();
    },
  };
}
