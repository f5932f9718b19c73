import { defineTool } from '@pyne/mcp-kit';
import * as v from 'valibot';
import { count, optional, runArguments, withDefault } from '../arguments.ts';
import type { Host } from '../host.ts';
import { RUNS, runReply, value } from './run-reply.ts';

const input = v.object({
  ...runArguments,
  mode: withDefault(v.picklist(['auto', 'interpret', 'compile']), 'auto', 'The engine. Both give the same numbers'),
  sample: withDefault(count(1, 64), 8, 'How many of the last values of each plot to show, up to 64'),
  include_trades: withDefault(v.boolean(), false, 'List the trades, drawings, alerts, logs and inputs, 200 of each'),
  offset: withDefault(count(0), 0, 'How many items to leave out from the start of those lists'),
});

const list = v.optional(v.array(v.unknown()));

const output = v.object({
  ...runReply,
  mode: v.string(),
  auto_backend: v.pipe(v.nullable(v.string()), v.description('The engine that auto picked')),
  compile_fallback_reason: v.null(),
  timed_out: v.boolean(),
  plots: v.record(v.string(), v.object({ len: v.number(), last: value, na_count: v.number(), sample: v.array(value) })),
  extras: v.object({
    count: v.number(),
    mode: v.string(),
    script_name: v.string(),
    script_type: v.string(),
    overlay: v.boolean(),
    events_count: v.number(),
    drawings_count: v.number(),
    alerts_count: v.number(),
    logs_count: v.number(),
    inputs_count: v.number(),
    events: list,
    drawings: list,
    alerts: list,
    logs: list,
    inputs: list,
    next_offset: optional(v.number(), 'The offset of the next page of those lists, if there is one'),
  }),
});

export type ExecuteArguments = v.InferOutput<typeof input>;
export type ExecuteReply = v.InferOutput<typeof output>;

/** `pyne_execute`. */
export const executeTool = (host: Host) =>
  defineTool({
    name: 'pyne_execute',
    title: 'Run a Pine script',
    description:
      'Runs a Pine script on bars and gives the last values of each plot. Give source or path, and real bars as ohlcv, ' +
      'ohlcv_path, or provider and symbol; without those it runs on mock bars. A failure gives the line and the bar, and lists under ' +
      'missing what has to be supplied.',
    input,
    output,
    annotations: RUNS,
    handler: async (args, context) => (await import('../work/execute.ts')).execute(args, host, context),
  });
