import { countUpTo } from '../market/alignment.ts';
import { dateOf, dayOf } from '../market/civil.ts';
import { DAY } from '../market/timeframe.ts';
import type { Context } from '../run/context.ts';
import type { Refusal } from './book.ts';
import type { Broker } from './broker.ts';
import { type OpenTrade, Tally, type Trade } from './ledger.ts';
import type { StrategyProperties } from './settings.ts';

/** The Strategy Tester's figures for some closed trades. Losses are positive, and what has no value is NaN. */
export interface Performance {
  readonly netProfit: number;
  /** Of the initial capital. */
  readonly netProfitPercent: number;
  readonly grossProfit: number;
  readonly grossLoss: number;
  readonly profitFactor: number;
  readonly commission: number;
  readonly trades: number;
  readonly wins: number;
  readonly losses: number;
  /** In percent. */
  readonly winRate: number;
  readonly averageTrade: number;
  readonly averageWin: number;
  readonly averageLoss: number;
  readonly largestWin: number;
  readonly largestLoss: number;
  /** A trade that opens and closes on one bar counts as one. */
  readonly averageBars: number;
  readonly maxContracts: number;
}

export interface Summary {
  readonly all: Performance;
  readonly long: Performance;
  readonly short: Performance;
  /** Of the open trades at the last close, after the commission paid for them. */
  readonly openProfit: number;
  /** The furthest fall from a peak of the closed equity to the worst price of a later trade, and the reverse. */
  readonly maxDrawdown: number;
  readonly maxDrawdownPercent: number;
  readonly maxRunup: number;
  readonly maxRunupPercent: number;
  /** From monthly returns, or daily ones for less than two months of trading. Neither is annualised. */
  readonly sharpe: number;
  readonly sortino: number;
  /** What the capital would have made, bought at the first entry and held to the last close. */
  readonly buyAndHold: number;
  readonly buyAndHoldPercent: number;
  readonly marginCalls: number;
}

/** What a strategy's run gives beside its closed trades. */
export interface Backtest {
  /** As declared, with the caller's overrides. */
  readonly properties: StrategyProperties;
  readonly currency: string;
  readonly summary: Summary;
  readonly openTrades: readonly OpenTrade[];
  /** At the close of each bar. */
  readonly equity: Float64Array;
  readonly refused: readonly Refusal[];
  /** The script asks for the bar magnifier but no finer feed was supplied, so orders filled along the chart's bars. */
  readonly lacksIntrabars: boolean;
}

const ratio = (a: number, b: number) => (b > 0 ? a / b : Number.NaN);

/** What some closed trades add up to. */
class Totals {
  readonly tally = new Tally();
  commission = 0;
  bars = 0;
  best = 0;
  worst = 0;

  add(trade: Trade): void {
    const { profit } = trade;
    this.tally.add(trade);
    this.commission += trade.commission;
    this.bars += trade.exitBar - trade.entryBar + 1;
    if (profit > this.best) this.best = profit;
    if (-profit > this.worst) this.worst = -profit;
  }
}

function total(trades: readonly Trade[]): readonly [all: Totals, long: Totals, short: Totals] {
  const [all, long, short] = [new Totals(), new Totals(), new Totals()];
  for (const trade of trades) {
    all.add(trade);
    (trade.direction === 'long' ? long : short).add(trade);
  }
  return [all, long, short];
}

function performance(
  { tally, commission, bars, best, worst }: Totals,
  capital: number,
  maxContracts: number,
): Performance {
  const { count, wins, losses, grossProfit, grossLoss } = tally;
  const netProfit = grossProfit - grossLoss;
  return {
    netProfit,
    netProfitPercent: ratio(100 * netProfit, capital),
    grossProfit,
    grossLoss,
    profitFactor: ratio(grossProfit, grossLoss),
    commission,
    trades: count,
    wins,
    losses,
    winRate: ratio(100 * wins, count),
    averageTrade: ratio(netProfit, count),
    averageWin: ratio(grossProfit, wins),
    averageLoss: ratio(grossLoss, losses),
    largestWin: wins > 0 ? best : Number.NaN,
    largestLoss: losses > 0 ? worst : Number.NaN,
    averageBars: ratio(bars, count),
    maxContracts,
  };
}

/** Sharpe and Sortino, over the calendar periods from the first entry on. */
function riskRatios(
  { bars, calendar: { zone } }: Context,
  { equity, ledger, properties }: Broker,
  firstBar: number,
): [number, number] {
  const { time } = bars.columns;
  const [from, to] = [bars.timeAt(firstBar), bars.timeAt(bars.count - 1)];
  const monthly = to - from >= 59 * DAY;
  const returns: number[] = [];
  for (let seen = firstBar, span = 1, before = ledger.capital; seen < bars.count; ) {
    const day = Math.floor(zone.toLocal(bars.timeAt(seen)) / DAY);
    const { year, month } = dateOf(day);
    const end = zone.fromLocal((monthly ? dayOf(year, month + 1, 1) : day + 1) * DAY);
    // A period has about as many bars as the one before.
    span = countUpTo(time, bars.count, end - 1, seen + span) - seen;
    seen += span;
    const after = equity[seen - 1] as number;
    returns.push(ratio(after, before) - 1);
    before = after;
  }
  const mean = (term: (value: number) => number) =>
    returns.reduce((sum, value) => sum + term(value), 0) / returns.length;
  const free = properties.risk_free_rate / 100 / (monthly ? 12 : 365);
  const average = mean((value) => value);
  const spreads = [mean((value) => (value - average) ** 2), mean((value) => Math.min(0, value - free) ** 2)];
  return spreads.map((spread) => (returns.length > 1 ? ratio(average - free, Math.sqrt(spread)) : Number.NaN)) as [
    number,
    number,
  ];
}

export function reportBacktest(context: Context, broker: Broker): { trades: Trade[]; backtest: Backtest } {
  const { ledger } = broker.catchUp();
  const price = broker.price();
  const { trades, holdings, capital, maxLong, maxShort } = ledger.review();
  const openTrades = holdings.map((holding): OpenTrade => {
    const { exitId, exitComment, exitBar, exitTime, exitPrice, ...open } = ledger.describe(holding, holding.qty, price);
    return open;
  });
  const first = trades[0] ?? openTrades[0];
  const [sharpe, sortino] = first ? riskRatios(context, broker, first.entryBar) : [Number.NaN, Number.NaN];
  const held = first ? price / first.entryPrice - 1 : Number.NaN;
  const [all, long, short] = total(trades);
  const summary: Summary = {
    all: performance(all, capital, Math.max(maxLong, maxShort)),
    long: performance(long, capital, maxLong),
    short: performance(short, capital, maxShort),
    openProfit: openTrades.reduce((sum, { profit }) => sum + profit, 0),
    maxDrawdown: ledger.maxDrawdown,
    maxDrawdownPercent: ledger.maxDrawdownPercent,
    maxRunup: ledger.maxRunup,
    maxRunupPercent: ledger.maxRunupPercent,
    sharpe,
    sortino,
    buyAndHold: capital * held,
    buyAndHoldPercent: 100 * held,
    marginCalls: broker.book.marginCalls,
  };
  const { properties, lacksIntrabars, terms, book } = broker;
  const equity = broker.equity.subarray(0, context.bars.count);
  const refused = [...book.refusals.values()].flat().map((refusal) => ({ ...refusal }));
  return {
    trades: [...trades],
    backtest: { properties, currency: terms.currency, summary, openTrades, equity, refused, lacksIntrabars },
  };
}
