import { defineTool } from '@pyne/mcp-kit';
import * as v from 'valibot';
import { longRunArguments, optional } from '../arguments.ts';
import type { Host } from '../host.ts';
import { RUNS, runReply } from './run-reply.ts';

const { bars: _bars, seed: _seed, ...onRealBars } = longRunArguments;

const input = v.object({
  ...onRealBars,
  against: optional(v.string(), "TradingView's CSV export: chart data, or the Strategy Tester's list of trades"),
  against_csv: optional(v.string(), 'The text of that export, in place of a file'),
  export_timezone: optional(
    v.string(),
    "The zone that the chart showed when it was exported. By default, the exchange's",
  ),
  tolerance: optional(
    v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
    "The relative difference to allow. By default 0.000001 for plots, and the export's rounding for trades",
  ),
});

const side = v.nullable(v.union([v.number(), v.string()]));

const output = v.object({
  ...runReply,
  export_kind: v.picklist(['chart', 'trades']),
  match: v.boolean(),
  compared: v.pipe(v.number(), v.description('Trades, or values of plots')),
  matched: v.number(),
  first_difference: v.optional(
    v.object({ time: v.string(), where: v.string(), field: v.string(), expected: side, actual: side }),
  ),
  likely_cause: v.optional(v.object({ code: v.string(), explanation: v.string() })),
});

export type VerifyArguments = v.InferOutput<typeof input>;
export type VerifyReply = v.InferOutput<typeof output>;

/** `pyne_verify`. */
export const verifyTool = (host: Host) =>
  defineTool({
    name: 'pyne_verify',
    title: "Compare a run with TradingView's export",
    description:
      "Runs a script and compares it with the user's own TradingView export: plots with chart data, or trades with " +
      'the list of trades. Gives the first difference and its likely cause. Chart data brings its own bars. The reply ' +
      'is ok even when they differ: look at match.',
    input,
    output,
    annotations: RUNS,
    handler: async (args, context) => (await import('../work/verify.ts')).verify(args, host, context),
  });
