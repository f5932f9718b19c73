import type { Backtest, Result } from '@pyne/runtime';
import type { Objective } from './settings.ts';

/** The figures of the trades that were entered in a window. What has no value is null. */
export interface Stats {
  /** Of the closed trades. */
  readonly totalPnl: number;
  /** Of the trades that are open at the window's last close. */
  readonly openPnl: number;
  /** In percent. */
  readonly winRate: number | null;
  readonly profitFactor: number | null;
  readonly avgTrade: number | null;
  /** The furthest fall of the equity from one bar's close to a later one's. */
  readonly maxDd: number;
  /** Of the returns from bar to bar, annualised, with no risk-free rate. */
  readonly sharpe: number | null;
  readonly wins: number;
  readonly losses: number;
  readonly trades: number;
}

export type StrategyResult = Result & { readonly backtest: Backtest };

const YEAR = 365.25 * 86_400_000;

const ratio = (a: number, b: number): number | null => (b > 0 ? a / b : null);

/** The equity at each close from bar `start` on, and what it starts from. A position from before `start` is left out. */
export function equityFrom(
  { trades, backtest }: StrategyResult,
  start: number,
): { base: number; equity: Float64Array } {
  let base = backtest.properties.initial_capital;
  if (start === 0) return { base, equity: backtest.equity };
  const equity = backtest.equity.slice(start);
  let clear = backtest.openTrades.some(({ entryBar }) => entryBar < start) ? Infinity : start;
  for (const { entryBar, exitBar, profit } of trades) {
    if (entryBar >= start) continue;
    base += profit;
    clear = Math.max(clear, exitBar);
  }
  // While such a position is open the broker's equity has it too, so the window's trades count only as they close.
  const shared = equity.subarray(0, clear - start).fill(0);
  for (const { entryBar, exitBar, profit } of trades) {
    if (entryBar >= start && exitBar < clear) shared[exitBar - start] = (shared[exitBar - start] as number) + profit;
  }
  for (let i = 0; i < shared.length; i++) shared[i] = (shared[i] as number) + (shared[i - 1] ?? base);
  return { base, equity };
}

function riskOf(base: number, equity: Float64Array, years: number): Pick<Stats, 'maxDd' | 'sharpe'> {
  let peak = base;
  let before = base;
  let maxDd = 0;
  let sum = 0;
  let squares = 0;
  for (let i = 0; i < equity.length; i++) {
    const now = equity[i] as number;
    if (now > peak) peak = now;
    else if (peak - now > maxDd) maxDd = peak - now;
    const gain = (now - before) / (before > 0 ? before : Math.abs(base));
    sum += gain;
    squares += gain * gain;
    before = now;
  }
  const count = equity.length;
  const deviation = Math.sqrt(squares / count - (sum / count) ** 2);
  return { maxDd, sharpe: years > 0 ? ratio((sum / count) * Math.sqrt((count - 1) / years), deviation) : null };
}

export function statsOf(result: StrategyResult, start = 0): Stats {
  let [gained, lost, wins, losses, trades, openPnl] = [0, 0, 0, 0, 0, 0];
  for (const { entryBar, profit } of result.trades) {
    if (entryBar < start) continue;
    trades++;
    if (profit > 0) {
      gained += profit;
      wins++;
    } else if (profit < 0) {
      lost -= profit;
      losses++;
    }
  }
  for (const { entryBar, profit } of result.backtest.openTrades) if (entryBar >= start) openPnl += profit;
  const { base, equity } = equityFrom(result, start);
  const years = ((result.time.at(-1) as number) - (result.time[start] as number)) / YEAR;
  return {
    totalPnl: gained - lost,
    openPnl,
    winRate: ratio(100 * wins, trades),
    profitFactor: ratio(gained, lost),
    avgTrade: ratio(gained - lost, trades),
    ...riskOf(base, equity, years),
    wins,
    losses,
    trades,
  };
}

/** A gain with nothing to divide it by scores this much, as JSON has no infinity. */
const FLAWLESS = 1e6;

const SCORES: Record<Objective, (stats: Stats) => number> = {
  net_pnl: ({ totalPnl }) => totalPnl,
  profit_factor: ({ profitFactor, totalPnl }) => profitFactor ?? (totalPnl > 0 ? FLAWLESS : 0),
  calmar: ({ totalPnl, maxDd }) => ratio(totalPnl, maxDd) ?? Math.sign(totalPnl) * FLAWLESS,
  composite: ({ totalPnl, trades, maxDd }) => (totalPnl * Math.sqrt(trades)) / (1 + maxDd),
  sharpe: ({ sharpe }) => sharpe ?? 0,
};

/** Higher is better. A run that failed, or has too few trades, has no score. */
export function scoreOf(stats: Stats | null, objective: Objective, minTrades = 0): number | null {
  const score = stats && stats.trades >= minTrades ? SCORES[objective](stats) : Number.NaN;
  return Number.isFinite(score) ? score : null;
}
