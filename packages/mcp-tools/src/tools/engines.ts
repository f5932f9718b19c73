import { defineTool } from '@pyne/mcp-kit';
import * as v from 'valibot';
import { count, optional, runArguments, sourceArguments, withDefault } from '../arguments.ts';
import type { Host } from '../host.ts';
import { READS } from './lint.ts';
import { RUNS, runReply, value } from './run-reply.ts';

const work = () => import('../work/engines.ts');

const mode = v.pipe(
  v.picklist(['numeric', 'object']),
  v.description('Whether the script has collections, objects or drawings'),
);

/** `pyne_compile`. */
export const compileTool = (host: Host) =>
  defineTool({
    name: 'pyne_compile',
    title: 'Compile a Pine script',
    description: 'Compiles a script without running it, and gives the titles of its plots or the generated JavaScript.',
    input: v.object({ ...sourceArguments, emit: withDefault(v.boolean(), false, 'Give the generated JavaScript') }),
    output: v.object({
      file: v.string(),
      emit: v.boolean(),
      elapsed_ms: v.number(),
      mode,
      plots: v.array(v.string()),
      javascript: optional(v.string(), 'For reading: it runs only inside the runtime'),
      chars: v.optional(v.number()),
    }),
    annotations: READS,
    handler: async (args) => (await work()).compileScript(args, host),
  });

const runOutput = v.object({
  ...runReply,
  mode,
  plots: v.record(v.string(), v.object({ len: v.number(), last: value, na_count: v.number(), sample: v.array(value) })),
  extras: v.record(v.string(), v.unknown()),
});

export type CompiledRunReply = v.InferOutput<typeof runOutput>;

/** `pyne_run`. */
export const runTool = (host: Host) =>
  defineTool({
    name: 'pyne_run',
    title: 'Try a Pine script on mock bars',
    description:
      'Compiles a script and runs it on mock bars, to see that it works. pyne_execute takes real bars and inputs.',
    input: v.object({
      ...sourceArguments,
      bars: withDefault(count(1, 10_000_000), 50, 'How many mock bars to run on'),
      sample: withDefault(count(1, 64), 8, 'How many of the last values of each plot to show, up to 64'),
      timeout_seconds: runArguments.timeout_seconds,
    }),
    output: runOutput,
    annotations: READS,
    handler: async (args, context) => (await work()).runCompiled(args, host, context),
  });

const parityOutput = v.object({
  ...runReply,
  match: v.boolean(),
  mismatches: v.array(v.object({ plot: v.string(), bar: v.number(), interpret: value, compile: value })),
  interpret_ms: v.number(),
  compile_ms: v.number(),
  compile_fallback_reason: v.null(),
  auto_backend: v.null(),
});

export type ParityReply = v.InferOutput<typeof parityOutput>;

/** `pyne_parity`. */
export const parityTool = (host: Host) =>
  defineTool({
    name: 'pyne_parity',
    title: "Compare PYNE's two engines",
    description:
      'Runs a script interpreted and compiled, and compares every plotted value and trade exactly. To compare with ' +
      'TradingView, use pyne_verify.',
    input: v.object(runArguments),
    output: parityOutput,
    annotations: RUNS,
    handler: async (args, context) => (await work()).compareEngines(args, host, context),
  });
