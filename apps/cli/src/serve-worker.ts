// The worker file of `pyne serve`.
import { load } from './chunks.ts';

export default (load('./serve-jobs.js') as { default: unknown }).default;
