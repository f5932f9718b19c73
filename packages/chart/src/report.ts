import { type Backtest, type OpenTrade, type Performance, type Result, type Trade, zoneNamed } from '@pyne/runtime';
import type { ChartDescription } from './description.ts';
import type { Cell, Row, Section } from './page.ts';
import { fitText, formatClock, formatCount, formatNumber, formatPercent } from './wording.ts';

const MAX_TRADES = 2000;

const money = (amount: number): string => formatNumber(amount, 2);
const signed = (value: number, format = money): Cell => ({ text: format(value), sign: Math.sign(value) });

const BY_SIDE: Readonly<Record<string, (side: Performance) => Cell>> = {
  'Net profit': (side) => signed(side.netProfit),
  'Net profit, of the capital': (side) => signed(side.netProfitPercent, formatPercent),
  'Gross profit': (side) => money(side.grossProfit),
  'Gross loss': (side) => money(side.grossLoss),
  Commission: (side) => money(side.commission),
  'Profit factor': (side) => money(side.profitFactor),
  'Closed trades': (side) => formatCount(side.trades),
  Profitable: (side) => formatPercent(side.winRate),
  'Average trade': (side) => signed(side.averageTrade),
  'Largest win': (side) => money(side.largestWin),
  'Largest loss': (side) => money(side.largestLoss),
  'Average bars in a trade': (side) => formatNumber(side.averageBars, 1),
};

function summaryOf({ summary, currency }: Backtest): Section {
  const overall: Cell[][] = [
    ['Open profit', signed(summary.openProfit)],
    ['Max drawdown', `${money(summary.maxDrawdown)} (${formatPercent(summary.maxDrawdownPercent)})`],
    ['Buy and hold', signed(summary.buyAndHoldPercent, formatPercent)],
    ['Sharpe ratio', formatNumber(summary.sharpe, 3)],
    ['Sortino ratio', formatNumber(summary.sortino, 3)],
    ['Margin calls', formatCount(summary.marginCalls)],
  ];
  const rows = [
    ...Object.entries(BY_SIDE).map(([name, cell]) => [name, ...[summary.all, summary.long, summary.short].map(cell)]),
    ...overall.map((cells) => [...cells, '', '']),
  ];
  return {
    kind: 'table',
    heading: 'Summary',
    columns: [currency, 'All', 'Long', 'Short'],
    rows: rows.map((cells) => ({ cells })),
  };
}

function tradesOf(trades: readonly (OpenTrade | Trade)[], chart: ChartDescription): Section {
  const zone = zoneNamed(chart.timezone);
  const skipped = Math.max(0, trades.length - MAX_TRADES);
  const order = (name: string, time: number, price: number) => [
    fitText(name, 40),
    formatClock(zone.toLocal(time), chart.intraday),
    formatNumber(price, chart.panes[0]?.precision),
  ];
  const rows = trades.slice(skipped).map((trade, i): Row => {
    const closed = 'exitBar' in trade;
    const held = trade.entryBar >= chart.firstBar && trade.entryBar < chart.firstBar + chart.time.length;
    return {
      bars: held ? [trade.entryBar, closed ? trade.exitBar : chart.totalBars - 1] : undefined,
      cells: [
        `${skipped + i + 1} ${trade.direction}`,
        ...order(trade.entryComment || trade.entryId, trade.entryTime, trade.entryPrice),
        ...(closed ? order(trade.exitComment || trade.exitId, trade.exitTime, trade.exitPrice) : ['Open', '', '']),
        formatCount(trade.qty),
        signed(trade.profit),
        signed(trade.profitPercent, formatPercent),
        money(trade.runup),
        money(trade.drawdown),
      ],
    };
  });
  return {
    kind: 'table',
    heading: skipped ? `The last ${formatCount(MAX_TRADES)} of ${formatCount(trades.length)} trades` : 'Trades',
    columns: ['Trade', 'Entry', 'Time', 'Price', 'Exit', 'Time', 'Price', 'Size', 'Profit', '%', 'Run-up', 'Drawdown'],
    rows: rows.reverse(),
  };
}

/** The chart, and for a strategy its summary and trades. */
export const reportOf = (chart: ChartDescription, { trades, backtest }: Result): Section[] => [
  { kind: 'text', text: `Scroll to zoom and drag to move.${backtest ? ' Click a trade in the list to see it.' : ''}` },
  { kind: 'chart', chart },
  ...(backtest ? [summaryOf(backtest), tradesOf([...trades, ...backtest.openTrades], chart)] : []),
];
