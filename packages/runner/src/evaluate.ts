// The work of the routes that run a script. A body is parsed and a reply is written here, off the server's thread.
import { randomUUID } from 'node:crypto';
import {
  barsFromJson,
  MEMORY_LIMIT_BYTES,
  mockBars,
  plain,
  readPeriod,
  runScript,
  type ScriptOptions,
  type ScriptRun,
  sliceBars,
} from '@pyne/data';
import { planStudy } from '@pyne/optimize';
import { describeFailure, scripts } from '@pyne/optimize/worker';
import { type BarColumns, type Failure, type Result, readTimeframe } from '@pyne/runtime';
import { ApiError } from './errors.ts';
import { idOf, type Letter, lettersOf } from './letters.ts';
import { feedsOf, librariesOf, marketOf } from './market.ts';
import {
  batchRequest,
  type Forwarding,
  type MarketRequest,
  optimizeRequest,
  readBody,
  runRequest,
  type ScriptRecord,
} from './schemas.ts';

const MAX_SCRIPTS = 8;

interface Market {
  readonly bars: BarColumns;
  readonly options: ScriptOptions;
}

async function load(request: MarketRequest): Promise<Market> {
  const { data, data_source: source, symbol: name, period } = request;
  const given = data !== undefined && data !== null && !(Array.isArray(data) && data.length === 0);
  const options = {
    ...{ mode: request.mode, timeframe: request.timeframe, symbol: { tickerid: name } },
    ...{ timeoutSeconds: request.timeout_seconds, memoryLimitBytes: MEMORY_LIMIT_BYTES },
    ...{ librarySource: librariesOf(request), prepare: scripts.prepare },
  };
  const market = source && !(given && source === 'mock') ? marketOf(source, request.data_options) : undefined;
  if (given) {
    return {
      bars: barsFromJson(data, 'data').bars,
      options: { ...options, feedSource: market && feedsOf(market, name, options.symbol) },
    };
  }
  if (!market) throw new ApiError(400, 'NO_DATA', 'Give bars as data, or a data_source and a symbol.');
  const { timeframe = '1D' } = request;
  const { bars, forming, symbol } = await market.bars({ symbol: name, timeframe, period });
  return {
    bars: forming ? sliceBars(bars, 0, -1) : bars,
    options: { ...options, timeframe, symbol, feedSource: feedsOf(market, name, symbol) },
  };
}

const placeOf = ({ kind, bar, line, column, missing }: Failure) => ({
  error_kind: kind,
  error_bar: bar,
  line,
  column,
  missing,
});

async function run(
  source: string,
  { bars, options }: Market,
  inputs?: ScriptOptions['inputs'],
): Promise<ScriptRun & { outcome: Result }> {
  if (source.trim() === '') throw new ApiError(400, 'NO_SCRIPT', 'The script is empty.');
  const { outcome, ...rest } = await runScript(source, { bars }, { ...options, inputs });
  if (!outcome.ok) throw new ApiError(500, 'EXECUTION_ERROR', describeFailure(outcome), placeOf(outcome));
  return { ...rest, outcome };
}

/** A reply as JSON text, and the alerts to send before it goes. */
export interface Evaluated {
  readonly json: string;
  readonly forward?: { readonly url: string; readonly secret: string | null; readonly letters: readonly Letter[] };
}

async function describe(
  source: string,
  market: Market,
  request: MarketRequest & Forwarding,
  inputs?: ScriptOptions['inputs'],
) {
  const started = performance.now();
  const { outcome } = await run(source, market, inputs);
  const { time, declaration, alerts, timeframe } = outcome;
  const series = Object.fromEntries(
    Object.entries(outcome.series).map(([title, values]) => [title, Array.from(values)]),
  );
  const sender = { script_id: idOf(source).slice(0, 16), symbol: request.symbol, timeframe };
  const wanted = alerts.filter(({ bar }) => !request.alert_last_bar || bar === time.length - 1);
  const reply = {
    status: 'success',
    script_id: sender.script_id,
    run_id: randomUUID(),
    script_name: declaration.title,
    overlay: declaration.overlay,
    mode: outcome.mode,
    count: time.length,
    data_source: request.data_source ?? 'inline',
    plots: Object.values(series)[0] ?? [],
    series,
    plot_meta: Object.fromEntries(
      outcome.plots.flatMap(({ key, kind, title }) => (key ? [[key, { kind, title }]] : [])),
    ),
    ...(plain({
      events: outcome.trades,
      drawings: outcome.drawings,
      alerts,
      inputs: outcome.inputs,
      logs: outcome.logs,
    }) as object),
    profile: { ms: performance.now() - started },
    meta: plain({
      timeframe,
      scriptType: declaration.kind,
      dropped: outcome.dropped,
      summary: outcome.backtest?.summary,
    }),
  };
  return {
    reply,
    letters: request.webhook_url && request.forward_alerts ? lettersOf(wanted, sender, request.alert_batch) : [],
  };
}

const evaluated = (reply: object, letters: readonly Letter[], request: Forwarding): Evaluated => ({
  json: JSON.stringify(reply),
  ...(request.webhook_url && {
    forward: { url: request.webhook_url, secret: request.webhook_secret ?? null, letters },
  }),
});

export async function runOne(body: string): Promise<Evaluated> {
  const request = readBody(runRequest, body);
  const { reply, letters } = await describe(request.script, await load(request), request, request.inputs);
  return evaluated(reply, letters, request);
}

export async function runBatch(body: string): Promise<Evaluated> {
  const request = readBody(batchRequest, body);
  if (request.scripts.length > MAX_SCRIPTS)
    throw new ApiError(400, 'TOO_MANY_SCRIPTS', `A batch has at most ${MAX_SCRIPTS} scripts.`);
  const market = await load(request);
  const results: object[] = [];
  const letters: Letter[][] = [];
  for (const [i, each] of request.scripts.entries()) {
    const { id = String(i), script } = typeof each === 'string' ? { script: each } : each;
    try {
      const done = await describe(script, market, request);
      results.push({ id, ...done.reply });
      letters.push(done.letters);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      results.push({ id, ...error.body });
    }
  }
  const [count, ok] = [results.length, letters.length];
  return evaluated({ status: ok === count ? 'success' : 'partial', results, count, ok }, letters.flat(), request);
}

export async function plan(body: string) {
  const request = readBody(optimizeRequest, body);
  const { setup } = await run(request.script, await load(request), request.fixed_inputs);
  const { mode, holdout_frac, train_bars, test_bars, step_bars, warmup_bars } = request.validation;
  const given = {
    holdoutFrac: holdout_frac,
    trainBars: train_bars,
    testBars: test_bars,
    stepBars: step_bars,
    warmupBars: warmup_bars,
  };
  const settings = {
    ...request,
    trials: request.n_trials ?? (request.sampler === 'grid' ? 100_000 : 30),
    minTrades: request.min_trades,
    testEveryTrial: request.oos_every_trial,
    validation: { mode, ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null)) },
  };
  return { setup, plan: planStudy(setup, settings), seconds: request.max_seconds };
}

/** Refuses a script with errors, or with inputs, a timeframe or a period that cannot be used. */
export async function check(record: ScriptRecord): Promise<void> {
  const { timeframe, inputs, mode } = record;
  if (!readTimeframe(timeframe).seconds)
    throw new ApiError(400, 'INVALID_SCRIPT', 'A timeframe of ticks cannot be scheduled.');
  readPeriod(record.period ?? '1d', Date.now());
  const options = {
    timeframe,
    inputs,
    mode,
    timeoutSeconds: 5,
    librarySource: librariesOf(record),
    prepare: scripts.prepare,
  };
  const { outcome } = await runScript(record.script, { bars: mockBars({ count: 1, timeframe }) }, options);
  // What fails on a made-up bar may well work on real ones, and the provider may have the feeds.
  if (outcome.ok || outcome.kind === 'runtime' || outcome.missing?.feeds) return;
  throw new ApiError(400, 'INVALID_SCRIPT', describeFailure(outcome), placeOf(outcome));
}
