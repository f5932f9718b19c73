import type { Envelope } from '@pyne/mcp-kit';
import * as v from 'valibot';

/** How many of a script's errors a failure lists. */
export const MAX_ERRORS = 20;

/** One error in a script. `line` counts from 1 and `column` from 0. */
export const located = v.object({ code: v.string(), message: v.string(), line: v.number(), column: v.number() });

const failure = v.looseObject({
  ok: v.literal(false),
  error: v.string(),
  kind: v.pipe(v.string(), v.description('io, parse, compile, runtime, data, network or error')),
  file: v.optional(v.string()),
  line: v.optional(v.number()),
  column: v.optional(v.number()),
  bar: v.optional(v.number()),
  bar_time: v.optional(v.string()),
  errors: v.optional(v.array(located)),
  error_count: v.optional(v.number()),
  missing: v.optional(
    v.object({
      feeds: v.optional(v.array(v.object({ tickerid: v.string(), timeframe: v.string() }))),
      libraries: v.optional(v.array(v.string())),
      series: v.optional(v.array(v.string())),
    }),
  ),
  arguments: v.optional(v.pipe(v.array(v.string()), v.description('The arguments that were refused'))),
});

export type FailureReply = v.InferOutput<typeof failure>;

const KINDS = new Map([
  ['unknown_tool', 'io'],
  ['invalid_arguments', 'io'],
  ['cancelled', 'runtime'],
  ['internal_error', 'error'],
]);

export const envelope: Envelope = {
  success: (output) => ({ ok: true, ...output }),
  failure: ({ code, message, details }) => ({ ok: false, error: message, kind: KINDS.get(code) ?? code, ...details }),
  successSchema: (output) => v.object({ ok: v.literal(true), ...output.entries }),
  failureSchema: failure,
};
