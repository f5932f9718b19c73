import { defineTool } from '@pyne/mcp-kit';
import * as v from 'valibot';
import { count, longRunArguments, optional, withDefault } from '../arguments.ts';
import type { Host } from '../host.ts';
import { RUNS, runReply } from './run-reply.ts';

const input = v.object({
  ...longRunArguments,
  expressions: optional(
    v.pipe(v.array(v.string()), v.maxLength(40)),
    "Global variables or Pine expressions, such as ta.rsi(close, 14) < 30. By default, the script's own variables",
  ),
  at: optional(
    v.pipe(v.array(v.union([v.pipe(v.number(), v.integer()), v.string()])), v.maxLength(64)),
    'Bars, each by its bar_index (-1 is the last) or by a time within it, such as "2024-01-31 09:30"',
  ),
  when: optional(v.string(), 'In place of at: a Pine condition, whose last true bars are shown'),
  sample: withDefault(count(1, 64), 8, 'How many bars to show without at, up to 64'),
});

const output = v.object({
  ...runReply,
  rows: v.array(
    v.object({
      bar: v.number(),
      time: v.string(),
      close: v.nullable(v.number()),
      values: v.record(v.string(), v.nullable(v.union([v.number(), v.boolean(), v.string()]))),
    }),
  ),
  conditions: v.pipe(
    v.record(v.string(), v.object({ true_count: v.number(), last_true: v.nullable(v.string()) })),
    v.description('For each bool: on how many of all the bars it held, and when last'),
  ),
});

export type InspectArguments = v.InferOutput<typeof input>;
export type InspectReply = v.InferOutput<typeof output>;

/** `pyne_inspect`. */
export const inspectTool = (host: Host) =>
  defineTool({
    name: 'pyne_inspect',
    title: "Look at a script's values",
    description:
      'Runs a script and gives variables or expressions on chosen bars, as they stand after its last line. Use it to ' +
      'learn why a signal or an entry did or did not come: give each part of the condition as an expression.',
    input,
    output,
    annotations: RUNS,
    handler: async (args, context) => (await import('../work/inspect.ts')).inspect(args, host, context),
  });
