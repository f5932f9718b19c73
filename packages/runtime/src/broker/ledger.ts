import type { BarColumns } from '../market/bars.ts';
import type { Context } from '../run/context.ts';
import { append, removeAt } from './lists.ts';
import type { Side, Terms } from './terms.ts';

/** What names a fill in the list of trades. */
export interface Signal {
  readonly id: string;
  readonly comment: string;
}

/** A trade that is still open. Money is in the account's currency, and times are the opens of the bars. */
export interface OpenTrade {
  readonly direction: 'long' | 'short';
  readonly entryId: string;
  readonly entryComment: string;
  readonly entryBar: number;
  readonly entryTime: number;
  readonly entryPrice: number;
  readonly qty: number;
  /** After commission. The percentages are of what the entry cost. */
  readonly profit: number;
  readonly profitPercent: number;
  readonly commission: number;
  /** The most that the trade was ahead, and behind, while it was open. Neither is negative. */
  readonly runup: number;
  readonly runupPercent: number;
  readonly drawdown: number;
  readonly drawdownPercent: number;
}

/** A closed trade. An entry that is closed in parts gives one for each part. */
export interface Trade extends OpenTrade {
  readonly exitId: string;
  readonly exitComment: string;
  readonly exitBar: number;
  readonly exitTime: number;
  readonly exitPrice: number;
}

/** What is left of one entry. */
export interface Holding {
  readonly signal: Signal;
  readonly bar: number;
  readonly price: number;
  qty: number;
  /** Paid on entry, for each contract. */
  readonly fee: number;
  /** The prices that it has seen. */
  high: number;
  low: number;
}

/** The entries of one id, and of one price unless that is na. */
export interface Entries {
  readonly id: string;
  readonly price: number;
}

export const isAmong = (entries: Entries, id: string, price: number): boolean =>
  entries.id === id && (entries.price === price || Number.isNaN(entries.price));

/** Running totals over some closed trades. */
export class Tally {
  count = 0;
  wins = 0;
  losses = 0;
  grossProfit = 0;
  grossLoss = 0;
  winPercents = 0;
  lossPercents = 0;

  add({ profit, profitPercent }: Trade): void {
    this.count++;
    if (profit > 1e-10) {
      this.wins++;
      this.grossProfit += profit;
      this.winPercents += profitPercent;
    } else if (profit < -1e-10) {
      this.losses++;
      this.grossLoss -= profit;
      this.lossPercents -= profitPercent;
    }
  }
}

/** The account: its position, its trades and its money. */
export class Ledger {
  readonly holdings: Holding[] = [];
  readonly trades: Trade[] = [];
  readonly tally = new Tally();
  /** Negative when short. */
  position = 0;
  averagePrice = Number.NaN;
  /** The closed trades' profit, less the commission already paid for the open ones. */
  netProfit = 0;
  maxLong = 0;
  maxShort = 0;
  maxDrawdown = 0;
  maxDrawdownPercent = 0;
  maxRunup = 0;
  maxRunupPercent = 0;
  readonly capital: number;
  /** The highest and lowest that the account has been between trades. */
  peak: number;
  private trough: number;
  /** The prices since the last `review`. */
  private high = -Infinity;
  private low = Infinity;

  constructor(
    private readonly context: Context,
    private readonly terms: Terms,
  ) {
    this.capital = this.peak = this.trough = terms.properties.initial_capital;
  }

  get side(): Side {
    return this.position < 0 ? -1 : 1;
  }

  openProfit(price: number): number {
    return this.position === 0 ? 0 : (price - this.averagePrice) * this.position * this.terms.pointValue;
  }

  equity(price: number): number {
    return this.capital + this.netProfit + this.openProfit(price);
  }

  /** Notes that the market has been as high and as low as this. */
  observe(high: number, low: number): void {
    if (high > this.high) this.high = high;
    if (low < this.low) this.low = low;
  }

  /** Goes through bars on which nothing is traded, and notes the equity at each close. */
  passOver({ high, low, close }: BarColumns, from: number, to: number, equity: Float64Array): void {
    const { position, averagePrice } = this;
    const { pointValue } = this.terms;
    const balance = this.capital + this.netProfit;
    if (position === 0) {
      for (let bar = from; bar < to; bar++) equity[bar] = balance;
      return;
    }
    let highest = this.high;
    let lowest = this.low;
    for (let bar = from; bar < to; bar++) {
      if ((high[bar] as number) > highest) highest = high[bar] as number;
      if ((low[bar] as number) < lowest) lowest = low[bar] as number;
      equity[bar] = balance + ((close[bar] as number) - averagePrice) * position * pointValue;
    }
    this.high = highest;
    this.low = lowest;
  }

  /** Brings run-ups and drawdowns up to date. Between two fills only the extreme prices matter, so this can wait. */
  review(): this {
    if (this.low <= this.high) this.takeUpPrices();
    return this;
  }

  private takeUpPrices(): void {
    const { high, low, holdings, position } = this;
    this.high = -Infinity;
    this.low = Infinity;
    if (position === 0) return;
    for (let i = 0; i < holdings.length; i++) {
      const holding = holdings[i] as Holding;
      if (high > holding.high) holding.high = high;
      if (low < holding.low) holding.low = low;
    }
    this.measure(this.equity(position > 0 ? high : low), this.equity(position > 0 ? low : high));
  }

  private measure(best: number, worst: number): void {
    const drawdown = this.peak - worst;
    if (drawdown > this.maxDrawdown) this.maxDrawdown = drawdown;
    if (100 * drawdown > this.maxDrawdownPercent * this.peak) this.maxDrawdownPercent = (100 * drawdown) / this.peak;
    const runup = best - this.trough;
    if (runup > this.maxRunup) this.maxRunup = runup;
    if (best > 0 && 100 * runup > this.maxRunupPercent * best) this.maxRunupPercent = (100 * runup) / best;
  }

  /** `fee` is the commission for each contract. */
  open(signal: Signal, side: Side, qty: number, price: number, fee: number): void {
    this.review();
    append(this.holdings, { signal, bar: this.context.bar, price, qty, fee, high: price, low: price });
    this.netProfit -= fee * qty;
    const held = Math.abs(this.position);
    this.averagePrice = held === 0 ? price : (this.averagePrice * held + price * qty) / (held + qty);
    this.position = this.terms.tidy(this.position + side * qty);
    this.maxLong = Math.max(this.maxLong, this.position);
    this.maxShort = Math.max(this.maxShort, -this.position);
  }

  /** Closes contracts, oldest first, or where the rule is "ANY" those of `preferred` first. */
  close(signal: Signal, qty: number, price: number, fee: number, preferred?: Entries): void {
    const { holdings, terms, side } = this.review();
    const any = preferred && terms.properties.close_entries_rule === 'ANY';
    for (let left = qty; left > 0 && holdings.length > 0; ) {
      const index = any ? this.firstAmong(preferred) : 0;
      const holding = holdings[index] as Holding;
      const part = Math.min(left, holding.qty);
      const trade = this.describe(holding, part, price, fee, signal);
      append(this.trades, trade);
      this.tally.add(trade);
      this.netProfit += trade.profit + holding.fee * part;
      holding.qty = terms.tidy(holding.qty - part);
      left = terms.tidy(left - part);
      if (holding.qty <= 0) removeAt(holdings, index);
    }
    let held = 0;
    let cost = 0;
    for (let i = 0; i < holdings.length; i++) {
      const holding = holdings[i] as Holding;
      held += holding.qty;
      cost += holding.qty * holding.price;
    }
    this.position = terms.tidy(side * held) + 0;
    this.averagePrice = holdings.length === 1 ? (holdings[0] as Holding).price : cost / held;
    const balance = this.capital + this.netProfit;
    this.measure(balance, balance);
    this.peak = Math.max(this.peak, balance);
    this.trough = Math.min(this.trough, balance);
  }

  private firstAmong(entries: Entries): number {
    return Math.max(
      0,
      this.holdings.findIndex((each) => isAmong(entries, each.signal.id, each.price)),
    );
  }

  /** The trade that closing part of a holding at this price would be. */
  describe(holding: Holding, qty: number, price: number, fee = 0, exit: Signal = holding.signal): Trade {
    const { bars, bar } = this.context;
    const { side } = this.review();
    const points = qty * this.terms.pointValue;
    const paid = holding.fee * qty;
    const percent = 100 / (Math.abs(holding.price) * points + paid);
    const profit = side * (price - holding.price) * points - paid - fee * qty;
    const rise = Math.max(holding.high, price) - holding.price;
    const fall = holding.price - Math.min(holding.low, price);
    const runup = Math.max(0, (side > 0 ? rise : fall) * points - paid);
    const drawdown = (side > 0 ? fall : rise) * points + paid;
    return {
      direction: side > 0 ? 'long' : 'short',
      entryId: holding.signal.id,
      entryComment: holding.signal.comment,
      entryBar: holding.bar,
      entryTime: bars.timeAt(holding.bar),
      entryPrice: holding.price,
      exitId: exit.id,
      exitComment: exit.comment,
      exitBar: bar,
      exitTime: bars.timeAt(bar),
      exitPrice: price,
      qty,
      profit,
      profitPercent: profit * percent,
      commission: paid + fee * qty,
      runup,
      runupPercent: runup * percent,
      drawdown,
      drawdownPercent: drawdown * percent,
    };
  }
}
