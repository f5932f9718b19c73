// The worker file of `pyne mcp`.
import { load } from './chunks.ts';

export default (load('./worker-jobs.js') as { default: unknown }).default;
