export { openQueue, type QueueRunner } from './queue-runner.ts';
export { serveQueue } from './queue-worker.ts';
