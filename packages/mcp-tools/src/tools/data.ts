import { defineTool } from '@pyne/mcp-kit';
import * as v from 'valibot';
import { count, optional, providerArguments, providers, secret, spanArguments, withDefault } from '../arguments.ts';
import type { Host } from '../host.ts';
import { RUNS, value } from './run-reply.ts';

const input = v.object({
  ...providerArguments,
  ...spanArguments,
  symbol: v.pipe(
    v.string(),
    v.nonEmpty('must not be empty'),
    v.description("In the provider's spelling, such as AAPL or BTCUSDT"),
  ),
  provider: withDefault(providers, 'mock', 'Where the bars come from. mock makes them up'),
  interval: withDefault(v.string(), '1d', 'The timeframe, such as 15m, 4h, 1d or 1w'),
  secret: optional(secret, 'Not used or sent: no provider needs one for bars'),
  include_series: withDefault(v.boolean(), true, 'List the bars, as columns'),
  offset: withDefault(count(0), 0, 'How many bars to leave out from the start of the columns'),
  limit: withDefault(count(1, 5000), 5000, 'The most bars to list'),
});

const column = v.optional(v.array(value));

const output = v.object({
  symbol: v.string(),
  provider: v.string(),
  period: v.nullable(v.string()),
  interval: v.string(),
  bars: v.number(),
  first_time: v.string(),
  last_time: v.string(),
  last_close: value,
  mock: v.boolean(),
  forming: v.pipe(v.boolean(), v.description('Whether the last bar has not closed yet')),
  details: v.pipe(v.record(v.string(), v.unknown()), v.description("The symbol's tick, time zone, session and so on")),
  notes: v.array(v.string()),
  time: optional(v.array(v.number()), 'The opens, in Unix milliseconds'),
  open: column,
  high: column,
  low: column,
  close: column,
  volume: column,
  next_offset: optional(v.number(), 'The offset of the next page, if there is one'),
});

export type DataArguments = v.InferOutput<typeof input>;
export type DataReply = v.InferOutput<typeof output>;

/** `pyne_data`. */
export const dataTool = (host: Host) =>
  defineTool({
    name: 'pyne_data',
    title: 'Get bars',
    description:
      "Gets a symbol's bars and details from a provider. To run a script on them, do not copy them: give that tool " +
      'the same provider, symbol and period. With include_series false the reply is short.',
    input,
    output,
    annotations: RUNS,
    handler: async (args, context) => (await import('../work/data.ts')).data(args, host, context),
  });
