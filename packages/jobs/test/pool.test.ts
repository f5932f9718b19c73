import { afterAll, expect, test } from 'vitest';
import { inlineRunner, WorkerPool } from '../src/index.ts';

const pool = new WorkerPool({ worker: new URL('worker.mjs', import.meta.url), threads: 2, heapMb: 96 });
afterAll(() => pool.close());

test('each of many jobs gets its own result, as it does inline', async () => {
  const inline = inlineRunner({ double: (values) => values.map((value) => 2 * value) });
  for (const runner of [pool, inline]) {
    const results = await Promise.all(Array.from({ length: 100 }, (_, i) => runner.run('double', Float64Array.of(i))));
    expect(results.map(([value]) => value)).toEqual(Array.from({ length: 100 }, (_, i) => 2 * i));
  }
});

test("a job's own error arrives, and its worker stays", async () => {
  const before = await pool.run('thread');
  await expect(pool.run('fail')).rejects.toThrow('It broke.');
  await expect(pool.run('constructor')).rejects.toThrow('no job named');
  expect(await pool.run('thread')).toBe(before);
});

test('jobs past a limit are stopped, and those that waited behind them run', async () => {
  const jobs = [pool.run('spin', 0, { timeoutSeconds: 0.2 }), pool.run('hoard'), pool.run('double', [4])];
  expect(await Promise.all(jobs.map((job) => job.catch(({ reason }) => reason)))).toEqual(['timeout', 'memory', [8]]);
});

test('progress arrives while a job runs, and cancelling ends it', async () => {
  const controller = new AbortController();
  const options = { signal: controller.signal, onProgress: () => controller.abort() };
  await expect(pool.run('spin', 0, options)).rejects.toMatchObject({ reason: 'cancelled' });
  await expect(pool.run('double', [1], options)).rejects.toMatchObject({ reason: 'cancelled' });
  expect(await pool.run('double', [1])).toEqual([2]);
});
