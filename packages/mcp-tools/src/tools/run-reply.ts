import * as v from 'valibot';
import { optional } from '../arguments.ts';

/** A number, or null for na. */
export const value = v.nullable(v.number());

/** The keys that say what ran, in the reply of any tool that runs a script. */
export const runReply = {
  file: v.string(),
  ticker: v.string(),
  timeframe: v.string(),
  bars: v.number(),
  first_time: v.string(),
  last_time: v.string(),
  mock: v.pipe(v.boolean(), v.description('Whether the bars are made up')),
  mock_feeds: optional(
    v.array(v.object({ tickerid: v.string(), timeframe: v.string() })),
    'Requested bars that were made up',
  ),
  notes: v.array(v.string()),
  elapsed_ms: v.number(),
};

export type RunReply = v.InferOutput<v.ObjectSchema<typeof runReply, undefined>>;

/** A run changes nothing, but may fetch bars and libraries. */
export const RUNS = { readOnlyHint: true, openWorldHint: true } as const;
