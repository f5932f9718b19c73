import { defineTool } from '@pyne/mcp-kit';
import type { StudySummary } from '@pyne/optimize';
import { MAX_TRIALS, OBJECTIVES, SAMPLERS, VALIDATIONS } from '@pyne/optimize/settings';
import * as v from 'valibot';
import { count, longRunArguments, optional, withDefault } from '../arguments.ts';
import type { Host } from '../host.ts';
import { RUNS, runReply, value } from './run-reply.ts';

const anyObject = <Value>(message: string) =>
  v.pipe(
    v.custom<Value>((given) => typeof given === 'object' && given !== null, message),
    v.metadata({ type: 'object' }),
  );

const max_seconds = optional(count(1, 86_400), 'Stop after this long, and report what has finished. 300 on a server');

const optimizeInput = v.object({
  ...longRunArguments,
  seed: optional(count(0), "The sampler's seed"),
  space: optional(
    anyObject<object>('must be an object'),
    'What to vary, by input title: {"Length": {"min": 5, "max": 50, "step": 5}, "Mode": ["a", "b"]}, or {params: [{name, min, max, step, choices}]}. By default, the inputs with options or with minval and maxval',
  ),
  space_json: optional(v.string(), 'The space as JSON text'),
  trials: optional(count(1, MAX_TRIALS), 'For each fold. 20 by default, and all of a grid'),
  sampler: withDefault(v.picklist(SAMPLERS), 'auto', 'auto is grid if the trials cover it, random under 20, else tpe'),
  objective: withDefault(v.picklist(OBJECTIVES), 'composite', 'composite is profit × √trades / (1 + drawdown)'),
  validation: withDefault(v.picklist(VALIDATIONS), 'holdout', 'Which bars are kept for testing'),
  holdout_frac: optional(v.number(), 'The share of the bars to test on, from 0.05 to 0.8. 0.3 by default'),
  train_bars: optional(count(1), 'walk-forward: the first training window. 2/3 of the bars by default'),
  test_bars: optional(count(1), 'walk-forward: each test window. 1/6 of the bars by default'),
  step_bars: optional(count(1), 'walk-forward: how far the windows move. A test window by default'),
  warmup_bars: optional(count(0), 'How many bars run before a test window. All by default'),
  min_trades: optional(count(0), 'The fewest closed trades that a winner needs in training. 5 by default'),
  limit: withDefault(count(0), 20, 'Of more trials than this, only the best are listed'),
  max_seconds,
});

const optimizeOutput = v.object({
  ...runReply,
  study: v.pipe(
    anyObject<StudySummary>('must be a study'),
    v.description('status, best_params, best_is_score, best_oos_score, folds, neighbours, trials, warning and so on'),
  ),
});

export type OptimizeArguments = v.InferOutput<typeof optimizeInput>;
export type OptimizeReply = v.InferOutput<typeof optimizeOutput>;

/** `pyne_optimize`. */
export const optimizeTool = (host: Host) =>
  defineTool({
    name: 'pyne_optimize',
    title: "Optimize a strategy's inputs",
    description:
      "Searches for a strategy's best inputs. The winner is chosen on training bars alone (is_*). Judge it by its " +
      'figures on the test bars (oos_*) and by its neighbours.',
    input: optimizeInput,
    output: optimizeOutput,
    annotations: RUNS,
    handler: async (args, context) => (await import('../work/optimize.ts')).optimize(args, host, context),
  });

const { ohlcv, ohlcv_path, symbol, ticker, ...everyMarket } = longRunArguments;
const names = v.pipe(v.array(v.pipe(v.string(), v.nonEmpty())), v.maxLength(100_000));

const scanInput = v.object({
  ...everyMarket,
  symbols: optional(names, "The provider's symbols"),
  files: optional(names, 'Files of bars, each named after its symbol, or folders of them'),
  rank_by: optional(
    v.string(),
    "A plot's title, for its last value, or an objective of pyne_optimize. net_pnl, or the first plot, by default",
  ),
  ascending: optional(v.boolean(), 'Put the lowest first'),
  limit: withDefault(count(0), 20, 'The most results, and failures, to list'),
  max_seconds,
});

const scanOutput = v.object({
  file: v.string(),
  mock: v.boolean(),
  rank_by: v.string(),
  count: v.number(),
  fail_count: v.number(),
  results: v.array(
    v.object({
      name: v.string(),
      value,
      bars: v.number(),
      last_time: v.string(),
      stats: v.nullable(v.record(v.string(), value)),
      plots: v.record(v.string(), value),
      alerts: v.pipe(v.array(v.string()), v.description('Of the last bar')),
    }),
  ),
  failures: v.array(v.object({ name: v.string(), error: v.string() })),
  notes: v.array(v.string()),
  elapsed_ms: v.number(),
});

export type ScanArguments = v.InferOutput<typeof scanInput>;
export type ScanReply = v.InferOutput<typeof scanOutput>;

/** `pyne_scan`. */
export const scanTool = (host: Host) =>
  defineTool({
    name: 'pyne_scan',
    title: 'Run a script on many symbols',
    description:
      'Runs one script on many symbols or files and ranks them. One that fails is listed, and the scan goes on.',
    input: scanInput,
    output: scanOutput,
    annotations: RUNS,
    handler: async (args, context) => (await import('../work/scan.ts')).scan(args, host, context),
  });
