import { threadId } from 'node:worker_threads';
import { tsImport } from 'tsx/esm/api';

const { serveJobs } = await tsImport('../src/worker.ts', import.meta.url);

export default serveJobs({
  double: (values) => values.map((value) => 2 * value),
  thread: () => threadId,
  fail() {
    throw new Error('It broke.');
  },
  spin(_, { progress }) {
    progress({ progress: 1 });
    for (;;);
  },
  hoard() {
    for (const kept = []; ; ) kept.push(new Array(10_000).fill(kept.length));
  },
});
