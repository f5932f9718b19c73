import { LRUCache } from 'lru-cache';
import { JobError, type JobRunner, type Jobs } from './job.ts';
import { type Payload, pack, unpack } from './payload.ts';
import type { Answer, Order } from './queue-runner.ts';
import { blobKey, connect, QUEUE_NAME } from './redis.ts';

/** A job whose worker has been silent for this long goes to another. */
const LOCK_MS = 6000;
const CACHE_BYTES = 2 ** 30;

/**
 * Takes the jobs of these names from a queue and runs them. Give it a `WorkerPool`: a job that held this thread would
 * look like a worker that died.
 */
export async function serveQueue<Known extends Jobs>(
  url: string,
  runner: JobRunner<Known>,
  names: readonly (keyof Known & string)[],
): Promise<{ close(): Promise<void> }> {
  const { bullmq, connection } = await connect(url);
  const blobs = new LRUCache<string, SharedArrayBuffer>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ byteLength }) => byteLength || 1,
    ignoreFetchAbort: true,
    async fetchMethod(hash) {
      const pieces = await connection.lrangeBuffer(blobKey(hash), 0, -1);
      const bytes = new Uint8Array(new SharedArrayBuffer(pieces.reduce((sum, { length }) => sum + length, 0)));
      for (const [i, piece] of pieces.entries()) bytes.set(piece, i * (pieces[0]?.length ?? 0));
      return pieces.length > 0 ? bytes.buffer : undefined;
    },
  });

  async function answer(wanted: string, order: Order): Promise<Answer> {
    const name = names.find((each) => each === wanted);
    if (!name) return { error: `The worker has no job named ${wanted}.` };
    const buffers = (await Promise.all(order.blobs.map((hash) => blobs.fetch(hash)))).filter((buffer) => !!buffer);
    if (buffers.length < order.blobs.length) return { error: "Redis lost the job's data.", reason: 'lost' };
    try {
      return {
        output: await runner.run(name, unpack(order, buffers) as never, { timeoutSeconds: order.timeoutSeconds }),
      };
    } catch (error) {
      return { error: (error as Error).message, reason: error instanceof JobError ? error.reason : undefined };
    }
  }

  const worker = new bullmq.Worker<Order, Payload>(
    QUEUE_NAME,
    // An output goes whole, so its shared memory is not left behind.
    async ({ name, data }) => pack(await answer(name, data), false).payload,
    {
      connection,
      concurrency: runner.concurrency + 1,
      lockDuration: LOCK_MS,
      stalledInterval: LOCK_MS / 3,
      maxStalledCount: 5,
    },
  );
  // The connection is made again by itself.
  worker.on('error', () => {});
  await worker.waitUntilReady();
  return {
    /** Finishes the jobs in hand first. */
    async close() {
      await worker.close();
      connection.disconnect();
    },
  };
}
