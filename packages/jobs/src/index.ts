export { inlineRunner } from './inline.ts';
export * from './job.ts';
export { type PoolOptions, WorkerPool } from './pool.ts';
