import { OBJECTIVES, SAMPLERS, VALIDATIONS } from '@pyne/optimize/settings';
import * as v from 'valibot';
import { ApiError } from './errors.ts';

const whole = (least: number, most: number) => v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const text = (most: number) => v.pipe(v.string(), v.nonEmpty(), v.maxLength(most));
const secret = v.nullish(v.string('must be text'));
const inputs = v.optional(v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])));
const library = v.object({ namespace: v.string(), name: v.string(), version: whole(0, 1e6), source: v.string() });
const id = v.pipe(
  v.string(),
  v.regex(/^(?!\.+$)[\w.-]{1,64}$/, 'must be 1 to 64 letters, digits, dots, dashes or underscores'),
);

const running = {
  mode: v.optional(v.picklist(['auto', 'interpret', 'compile']), 'auto'),
  libraries: v.optional(v.pipe(v.array(library), v.maxLength(32)), []),
  data_options: v.optional(
    v.strictObject(
      { exchange: v.optional(v.string()), api_key: secret, seed: v.optional(whole(0, 2 ** 32)) },
      'must be an object of exchange, api_key and seed',
    ),
    {},
  ),
  period: v.optional(text(16)),
};
const provider = v.picklist(['mock', 'yahoo', 'alphavantage', 'binance', 'ccxt']);

const forwarding = {
  webhook_url: secret,
  webhook_secret: secret,
  forward_alerts: v.optional(v.boolean(), true),
  alert_last_bar: v.optional(v.boolean(), true),
  alert_batch: v.optional(v.boolean(), true),
};

export const scriptRecord = v.strictObject({
  id,
  script: text(100_000),
  name: v.optional(text(200)),
  symbol: v.optional(text(32), 'BTCUSDT'),
  timeframe: v.optional(text(8), '1d'),
  enabled: v.optional(v.boolean(), true),
  data_source: v.optional(provider, 'mock'),
  max_bars: v.optional(whole(50, 100_000), 5000),
  inputs,
  ...running,
  ...forwarding,
});

const market = {
  data: v.optional(
    v.pipe(v.unknown(), v.description('Bars: {time, open, high, low, close, volume?} rows, or columns')),
  ),
  data_source: v.optional(provider),
  symbol: v.optional(text(64), 'CHART'),
  timeframe: v.optional(text(8)),
  timeout_seconds: v.optional(v.pipe(v.number(), v.gtValue(0), v.maxValue(120)), 30),
  ...running,
};
const evaluating = { ...market, ...forwarding, profiler: v.optional(v.boolean()) };

export const runRequest = v.strictObject({ script: v.string(), inputs, ...evaluating });

export const batchRequest = v.strictObject({
  scripts: v.pipe(
    v.array(v.union([v.string(), v.object({ id: v.optional(v.string()), script: v.string() })])),
    v.nonEmpty(),
  ),
  ...evaluating,
});

const bars = (least: number) => v.nullish(whole(least, 1e7));

export const optimizeRequest = v.strictObject({
  script: v.string(),
  space: v.optional(v.unknown()),
  n_trials: v.optional(whole(1, 100_000)),
  sampler: v.optional(v.picklist(SAMPLERS)),
  objective: v.optional(v.picklist(OBJECTIVES)),
  validation: v.optional(
    v.strictObject({
      mode: v.optional(v.picklist(VALIDATIONS)),
      holdout_frac: v.nullish(v.number()),
      ...{ train_bars: bars(1), test_bars: bars(1), step_bars: bars(1), warmup_bars: bars(0) },
    }),
    {},
  ),
  min_trades: v.optional(whole(0, 1e7)),
  seed: v.optional(whole(0, Number.MAX_SAFE_INTEGER)),
  oos_every_trial: v.optional(v.boolean()),
  fixed_inputs: inputs,
  max_seconds: v.optional(whole(1, 3600), 100),
  ...market,
});

export const jobsRequest = v.strictObject({ jobs: v.array(v.object({ script_id: v.string(), enabled: v.boolean() })) });
export const tickRequest = v.strictObject({ force: v.optional(v.boolean()), script_id: v.nullish(v.string()) });
export const listQuery = v.strictObject({
  script_id: v.optional(v.string()),
  limit: v.optional(v.pipe(v.string(), v.transform(Number), whole(1, 500)), '50'),
});

export type ScriptRecord = v.InferOutput<typeof scriptRecord>;
export type MarketRequest = v.InferOutput<v.ObjectSchema<typeof market, undefined>>;
export type Forwarding = v.InferOutput<v.ObjectSchema<typeof forwarding, undefined>>;

const CODES = new Map([
  ['sampler', 'INVALID_SAMPLER'],
  ['objective', 'INVALID_OBJECTIVE'],
  ['validation', 'INVALID_VALIDATION'],
]);

/** A request's fields, or else the refusal that names the first wrong one. */
export function readFields<Schema extends v.GenericSchema>(schema: Schema, value: unknown): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, value, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const path = v.getDotPath(issue);
  if (path === null || Array.isArray(value)) throw new ApiError(400, 'INVALID_BODY', 'The body must be a JSON object.');
  if (issue.expected === 'never') throw new ApiError(400, 'UNKNOWN_FIELDS', `There is no field "${path}".`);
  if (issue.input === undefined) throw new ApiError(400, 'MISSING_FIELD', `The field "${path}" is missing.`);
  const code = CODES.get(path.split('.')[0] as string) ?? 'INVALID_FIELD';
  throw new ApiError(400, code, `The field "${path}": ${issue.message.slice(0, 200)}.`);
}

export function readBody<Schema extends v.GenericSchema>(schema: Schema, body: string): v.InferOutput<Schema> {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), body || '{}');
  return readFields(schema, json.success ? json.output : undefined);
}
