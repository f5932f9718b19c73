import { defineTool } from '@pyne/mcp-kit';
import * as v from 'valibot';
import { count, longRunArguments, optional, withDefault } from '../arguments.ts';
import type { Host } from '../host.ts';
import { RUNS, runReply, value } from './run-reply.ts';

const input = v.object({
  ...longRunArguments,
  offset: withDefault(count(0), 0, 'How many closed trades to leave out from the start of the list'),
  limit: withDefault(count(0, 500), 10, 'The most closed trades to list, up to 500'),
});

const figures = v.pipe(
  v.record(v.string(), value),
  v.description('net_profit, profit_factor, win_rate, trades and so on'),
);

const trade = v.looseObject({
  direction: v.string(),
  entry_id: v.string(),
  entry_time: v.string(),
  entry_price: v.number(),
  exit_time: v.optional(v.string()),
  exit_price: v.optional(v.number()),
  qty: v.number(),
  profit: value,
});

const output = v.object({
  ...runReply,
  script_name: v.string(),
  currency: v.string(),
  properties: v.pipe(v.record(v.string(), v.unknown()), v.description('Those of strategy(), with the overrides')),
  summary: v.object({
    all: figures,
    long: figures,
    short: figures,
    open_profit: value,
    max_drawdown: value,
    max_drawdown_percent: value,
    max_runup: value,
    max_runup_percent: value,
    sharpe: value,
    sortino: value,
    buy_and_hold: value,
    buy_and_hold_percent: value,
    margin_calls: v.number(),
  }),
  trade_count: v.number(),
  trades: v.array(trade),
  next_offset: optional(v.number(), 'The offset of the next page of trades, if there is one'),
  open_trade_count: v.number(),
  open_trades: v.pipe(v.array(trade), v.description('The first 20')),
  refused: v.pipe(
    v.array(
      v.object({
        id: v.string(),
        cause: v.string(),
        reason: v.string(),
        bar: v.number(),
        time: v.string(),
        count: v.number(),
      }),
    ),
    v.description('Orders that the broker did not carry out: the first of each id and cause, and how many there were'),
  ),
});

export type BacktestArguments = v.InferOutput<typeof input>;
export type BacktestReply = v.InferOutput<typeof output>;

/** `pyne_backtest`. */
export const backtestTool = (host: Host) =>
  defineTool({
    name: 'pyne_backtest',
    title: 'Backtest a Pine strategy',
    description:
      "Runs a strategy on TradingView's broker rules. Gives the Strategy Tester's summary for all, long and short " +
      'trades, a page of the trades, and the orders that were refused with the reason. Only real bars say anything ' +
      'about a strategy.',
    input,
    output,
    annotations: RUNS,
    handler: async (args, context) => (await import('../work/backtest.ts')).backtest(args, host, context),
  });
