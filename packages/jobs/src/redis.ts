import type { Redis } from 'ioredis';

export const QUEUE_NAME = 'pyne';

/** A blob lasts this long after a job last named it. */
export const BLOB_SECONDS = 3600;

/** Redis holds 512 MB in one value at most, and a large one keeps other clients waiting. */
export const PIECE_BYTES = 16 * 2 ** 20;

/** The key of the list of a blob's pieces. */
export const blobKey = (hash: string): string => `pyne:blob:${hash}`;

/** BullMQ and a connection for it. Both libraries are optional, and load only now. */
export async function connect(url: string): Promise<{ bullmq: typeof import('bullmq'); connection: Redis }> {
  if (!/^rediss?:\/\//.test(url) || !URL.canParse(url)) throw new Error('A queue is named as redis://HOST:PORT.');
  const [bullmq, ioredis] = await Promise.all([import('bullmq'), import('ioredis')]).catch((cause: unknown) => {
    throw new Error('A queue needs two more packages: npm install bullmq ioredis', { cause });
  });
  const connection = new ioredis.Redis(url, { lazyConnect: true, maxRetriesPerRequest: null });
  let fault: Error | undefined;
  connection.on('error', (error: Error) => {
    fault = error;
  });
  await connection.connect().catch((error: Error) => {
    connection.disconnect();
    // The whole address may have a password.
    throw new Error(`Cannot use Redis at ${new URL(url).host}: ${(fault ?? error).message}`);
  });
  return { bullmq, connection };
}
