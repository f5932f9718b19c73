import { parseJson } from '@pyne/data';
import { type ToolContext, ToolError } from '@pyne/mcp-kit';
import { planStudy, runStudy, StudyError, summarize } from '@pyne/optimize';
import type { Host } from '../host.ts';
import type { OptimizeArguments, OptimizeReply } from '../tools/optimize.ts';
import { LONG_MOCK } from './market.ts';
import { refusal } from './refusal.ts';
import { describeRun, runCall } from './run.ts';
import { nameOf } from './script.ts';
import { atVenue } from './venue.ts';

/** What a first run spends on preparing the script, and what a quick script runs in a millisecond after that. */
const PREPARING_MS = 80;
const BARS_PER_MS = 8000;

export async function optimize(args: OptimizeArguments, host: Host, context: ToolContext): Promise<OptimizeReply> {
  const started = Date.now();
  const file = nameOf(args);
  // A run with the script's own inputs finds its errors, and loads the libraries and feeds that the trials need.
  const first = await runCall({ ...args, seed: undefined }, host, { ...context, progress() {} }, { mock: LONG_MOCK });
  const { setup, elapsedMs } = first;
  try {
    const plan = planStudy(setup, {
      ...args,
      space: args.space ?? (args.space_json ? parseJson(args.space_json, 'space_json') : undefined),
      minTrades: args.min_trades,
      validation: {
        mode: args.validation,
        holdoutFrac: args.holdout_frac,
        trainBars: args.train_bars,
        testBars: args.test_bars,
        stepBars: args.step_bars,
        warmupBars: args.warmup_bars,
      },
    });
    const each = Math.max(0.1 + setup.bars.time.length / BARS_PER_MS, elapsedMs - PREPARING_MS);
    const size = { estimatedMs: each * plan.trials * plan.splits.length, seconds: args.max_seconds };
    const whole = await atVenue(host, context, size, (venue) =>
      runStudy(setup, plan, { ...venue, journal: host.studies?.journal }),
    );
    host.studies?.onStudy?.(whole);
    const study = summarize(whole, args.limit);
    if (study.error) throw new ToolError('runtime', study.error, { file, study });
    const unvaried = (args.space ?? args.space_json) === undefined ? plan.unvaried.join(', ') : '';
    const notes = unvaried ? [`These inputs have no range or options, and keep their defaults: ${unvaried}.`] : [];
    return { ...describeRun(args, first, notes), elapsed_ms: Date.now() - started, study };
  } catch (error) {
    if (!(error instanceof StudyError)) throw refusal(error, file, host);
    throw new ToolError(error.code === 'NOT_A_STRATEGY' ? 'data' : 'io', error.message, { file, code: error.code });
  }
}
