import { defineTool } from '@pyne/mcp-kit';
import * as v from 'valibot';
import { count, optional, runArguments, sourceArguments, withDefault } from '../arguments.ts';
import type { Host } from '../host.ts';
import { READS } from './lint.ts';
import { value } from './run-reply.ts';

const { ohlcv, ohlcv_path, feeds, seed, ticker, timezone, session, date_order, decimal, timeout_seconds } =
  runArguments;

const input = v.object({
  ...sourceArguments,
  to: withDefault(v.picklist([5, 6]), 6, 'The version to convert to'),
  verify: withDefault(v.boolean(), false, 'Run both versions on the same bars, and compare their plots and trades'),
  bars: optional(count(1, 1_000_000), 'How many mock bars to verify on, when no bars are given. 2,000 by default'),
  timeframe: optional(v.string(), "The chart's timeframe. Inferred from bars that you give, and 1h for mock ones"),
  ...{ ohlcv, ohlcv_path, feeds, seed, ticker, timezone, session, date_order, decimal, timeout_seconds },
});

const output = v.object({
  file: v.string(),
  from: v.number(),
  to: v.number(),
  source: v.string(),
  changed: v.boolean(),
  notes: v.array(
    v.object({
      line: v.pipe(v.number(), v.description('In the old script')),
      kind: v.pipe(
        v.picklist(['error', 'inexact', 'advice']),
        v.description('error: the new script does not compile here. inexact: it may differ. advice: it is the same'),
      ),
      message: v.string(),
    }),
  ),
  verification: v.optional(
    v.object({
      match: v.boolean(),
      error: optional(v.string(), 'Why the two could not be compared'),
      bars: v.optional(v.number()),
      plots: v.optional(v.number()),
      trades: v.optional(v.number()),
      differences: v.array(v.object({ subject: v.string(), bar: v.number(), before: value, after: value })),
    }),
  ),
});

export type ConvertArguments = v.InferOutput<typeof input>;
export type ConvertReply = v.InferOutput<typeof output>;

/** `pyne_convert`. */
export const convertTool = (host: Host) =>
  defineTool({
    name: 'pyne_convert',
    title: 'Convert a Pine script to v6',
    description:
      'Rewrites a script of v1 to v5 as v6, or v5, keeping its comments and behaviour. notes lists by line what has ' +
      'no exact rewrite. No file is changed.',
    input,
    output,
    annotations: READS,
    handler: async (args, context) => (await import('../work/convert.ts')).convertScript(args, host, context),
  });
