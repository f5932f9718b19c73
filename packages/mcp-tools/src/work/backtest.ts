import { readable } from '@pyne/data';
import { type ToolContext, ToolError } from '@pyne/mcp-kit';
import type { Backtest, Result } from '@pyne/runtime';
import type { Host } from '../host.ts';
import type { BacktestArguments, BacktestReply } from '../tools/backtest.ts';
import { LONG_MOCK } from './market.ts';
import { describeRun, runCall } from './run.ts';
import { nameOf } from './script.ts';

const LISTED = 20;

/** The backtest of a run, which must be a strategy's. */
export function backtestOf({ backtest, declaration }: Result, file: string): Backtest {
  if (backtest) return backtest;
  const { kind } = declaration;
  throw new ToolError(
    'data',
    `The script is ${kind === 'library' ? 'a' : 'an'} ${kind}, and only a strategy() trades.`,
    { file },
  );
}

function remarksOn({ trades }: Result, { refused, openTrades, properties, summary }: Backtest, host: Host): string[] {
  const idle = trades.length + openTrades.length === 0;
  const margin = refused.some(({ cause }) => cause === 'margin');
  const { default_qty_type: sizing, default_qty_value: size } = properties;
  const allIn = sizing === 'percent_of_equity' && size >= 99;
  return [
    idle && refused.length > 0 && 'There are no trades because the broker refused the orders.',
    idle &&
      refused.length === 0 &&
      'There are no trades: the script placed no order that the bars could fill. Look at its conditions with pyne_inspect.',
    margin &&
      allIn &&
      `An order without a qty takes all of the equity, and is refused when the next bar opens higher, as on TradingView. Try ${host.spell('properties', { default_qty_value: 95 })}.`,
    margin &&
      `${allIn ? 'An order with a qty of its own is' : 'Orders are'} refused if the margin is more than the equity. Try a smaller size, or ${host.spell('properties', { initial_capital: properties.initial_capital * 10 })}.`,
    summary.marginCalls > 0 && `The broker made ${summary.marginCalls} margin calls.`,
    refused.length > LISTED && `${refused.length - LISTED} more kinds of refused order are left out.`,
  ].filter((remark) => typeof remark === 'string');
}

export async function backtest(args: BacktestArguments, host: Host, context: ToolContext): Promise<BacktestReply> {
  const run = await runCall(args, host, context, { mock: LONG_MOCK });
  const { trades, declaration } = run.outcome;
  const report = backtestOf(run.outcome, nameOf(args));
  const end = args.offset + args.limit;
  return {
    ...describeRun(args, run, remarksOn(run.outcome, report, host)),
    script_name: declaration.title,
    currency: report.currency,
    properties: { ...report.properties },
    summary: readable(report.summary),
    trade_count: trades.length,
    trades: readable(trades.slice(args.offset, end).map((trade, i) => ({ number: args.offset + i + 1, ...trade }))),
    ...(end < trades.length && { next_offset: end }),
    open_trade_count: report.openTrades.length,
    open_trades: readable(report.openTrades.slice(0, LISTED)),
    refused: readable(report.refused.slice(0, LISTED)),
  };
}
