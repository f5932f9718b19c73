export { inlineRunner } from './inline.ts';
export * from './job.ts';
export { type PoolOptions, serverThreads, WorkerPool } from './pool.ts';
