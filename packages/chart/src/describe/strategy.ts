import type { Backtest, OpenTrade, Result, Trade } from '@pyne/runtime';
import type { Fill, Tester } from '../description.ts';
import { fitText, formatCount, formatNumber, formatPercent } from '../wording.ts';
import type { Held } from './layers.ts';

const MAX_FILLS = 10_000;
const BUCKETS = 600;

/** The orders that filled on the bars held. The parts of an entry that was closed in parts are one order again. */
export function fillsOf({ trades, backtest }: Result, held: Held, notes: Set<string>): Fill[] {
  const fills = new Map<string, Fill>();
  function add(index: number, price: number, qty: number, opens: boolean, text: string): void {
    const bar = index - held.first;
    if (bar < 0 || bar >= held.count) return;
    const key = `${bar} ${price} ${qty > 0} ${text}`;
    const same = fills.get(key);
    fills.set(key, { bar, price, qty: qty + (same?.qty ?? 0), opens: opens || !!same?.opens, text: fitText(text, 40) });
  }
  const signed = ({ direction, qty }: OpenTrade | Trade) => (direction === 'long' ? qty : -qty);
  for (const trade of [...trades, ...(backtest?.openTrades ?? [])]) {
    add(trade.entryBar, trade.entryPrice, signed(trade), true, trade.entryComment || trade.entryId);
  }
  for (const trade of trades)
    add(trade.exitBar, trade.exitPrice, -signed(trade), false, trade.exitComment || trade.exitId);
  if (fills.size > MAX_FILLS) notes.add(`Only the last ${formatCount(MAX_FILLS)} orders are marked.`);
  return [...fills.values()].sort((a, b) => a.bar - b.bar).slice(-MAX_FILLS);
}

/** Of each stretch of bars: its ends, its highest and lowest equity, and its deepest drawdown. */
function turningPoints(equity: Float64Array, capital: number): Tester['points'] {
  const points: Tester['points'][number][] = [];
  const stride = Math.ceil(equity.length / BUCKETS);
  const falls = new Float64Array(stride);
  const at = (bar: number) => equity[bar] as number;
  for (let start = 0, peak = capital; start < equity.length; start += stride) {
    const end = Math.min(equity.length, start + stride);
    const fallAt = (bar: number) => falls[bar - start] as number;
    let [high, low, deepest] = [start, start, start];
    for (let bar = start; bar < end; bar++) {
      if (at(bar) > peak) peak = at(bar);
      falls[bar - start] = at(bar) - peak;
      if (at(bar) > at(high)) high = bar;
      if (at(bar) < at(low)) low = bar;
      if (fallAt(bar) < fallAt(deepest)) deepest = bar;
    }
    const kept = [...new Set([start, high, low, deepest, end - 1])].sort((a, b) => a - b);
    for (const bar of kept) points.push([bar, at(bar), fallAt(bar)]);
  }
  return points;
}

export function testerOf({ summary, currency, equity, properties }: Backtest, dateOf: (bar: number) => string): Tester {
  const { all } = summary;
  const money = (amount: number, percent: number) =>
    `${formatNumber(amount, 2)} ${fitText(currency, 12)} (${formatPercent(percent)})`;
  const marked = new Set([1, 3, 5, 7, 9].map((tenth) => Math.floor((equity.length * tenth) / 10)));
  return {
    headline: [
      { name: 'Net profit', text: money(all.netProfit, all.netProfitPercent), sign: Math.sign(all.netProfit) },
      { name: 'Max drawdown', text: money(summary.maxDrawdown, summary.maxDrawdownPercent), sign: 0 },
      { name: 'Closed trades', text: formatCount(all.trades), sign: 0 },
      { name: 'Profitable', text: formatPercent(all.winRate), sign: 0 },
      { name: 'Profit factor', text: formatNumber(all.profitFactor, 2), sign: 0 },
    ],
    capital: properties.initial_capital,
    points: turningPoints(equity, properties.initial_capital),
    dates: [...marked].map((bar) => [bar, dateOf(bar)]),
  };
}
