import type { BacktestReply } from '@pyne/mcp-tools';
import { aligned, headingOf, paragraphs, shortTime } from './table.ts';
import { printable } from './terminal.ts';

const fixed = (value: number | null | undefined, decimals = 2): string =>
  value?.toLocaleString('en-US', { minimumFractionDigits: decimals, maximumFractionDigits: decimals }) ?? '-';

const percent = (value: number | null | undefined): string => (typeof value === 'number' ? `${fixed(value)}%` : '-');

const ROWS: readonly (readonly [title: string, key: string, show: typeof percent])[] = [
  ['Net profit', 'net_profit', fixed],
  ['  of the capital', 'net_profit_percent', percent],
  ['Gross profit', 'gross_profit', fixed],
  ['Gross loss', 'gross_loss', fixed],
  ['Commission', 'commission', fixed],
  ['Profit factor', 'profit_factor', (value) => fixed(value, 3)],
  ['Closed trades', 'trades', (value) => fixed(value, 0)],
  ['Win rate', 'win_rate', percent],
  ['Average trade', 'average_trade', fixed],
  ['Average win', 'average_win', fixed],
  ['Average loss', 'average_loss', fixed],
  ['Largest win', 'largest_win', fixed],
  ['Largest loss', 'largest_loss', fixed],
  ['Average bars in a trade', 'average_bars', (value) => fixed(value, 1)],
];

function tradeRows({ trades, open_trades: open, trade_count: count }: BacktestReply): string[] {
  if (trades.length + open.length === 0) return [];
  const rows = [...trades, ...open].map((trade) => [
    String(trade.number ?? 'open'),
    trade.direction,
    shortTime(trade.entry_time),
    String(trade.entry_price),
    shortTime(trade.exit_time ?? ''),
    String(trade.exit_price ?? ''),
    String(trade.qty),
    fixed(trade.profit),
  ]);
  const more =
    count > trades.length ? [`${trades.length} of ${count} closed trades. --trades FILE saves them all.`] : [];
  return [
    ...aligned([['Trade', 'Side', 'Entry (UTC)', 'Price', 'Exit (UTC)', 'Price', 'Quantity', 'Profit'], ...rows]),
    ...more,
  ];
}

/** A backtest for people. */
export function strategyReport(reply: BacktestReply): string {
  const { summary, currency, properties } = reply;
  const sides = [summary.all, summary.long, summary.short];
  const figures = [
    [`In ${currency}`, 'All', 'Long', 'Short'],
    ...ROWS.map(([title, key, show]) => [title, ...sides.map((side) => show(side[key]))]),
  ];
  const overall = [
    ['Initial capital', fixed(Number(properties.initial_capital))],
    ['Open profit', fixed(summary.open_profit)],
    ['Maximum drawdown', fixed(summary.max_drawdown), percent(summary.max_drawdown_percent)],
    ['Maximum run-up', fixed(summary.max_runup), percent(summary.max_runup_percent)],
    ['Buy and hold', fixed(summary.buy_and_hold), percent(summary.buy_and_hold_percent)],
    ['Sharpe ratio', fixed(summary.sharpe, 3)],
    ['Sortino ratio', fixed(summary.sortino, 3)],
  ];
  const refused = reply.refused.map(({ id, count, time, reason }) =>
    printable(`Refused "${id}" ${count === 1 ? 'at' : `${count} times, first at`} ${shortTime(time)}: ${reason}`),
  );
  return paragraphs([
    [reply.script_name, headingOf(reply)].map(printable),
    reply.trade_count + reply.open_trade_count > 0 ? aligned([...figures, [], ...overall]) : [],
    tradeRows(reply),
    refused,
    reply.notes.map(printable),
  ]);
}
