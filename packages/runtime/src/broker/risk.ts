import type { Context } from '../run/context.ts';
import type { Ledger } from './ledger.ts';

/** A limit that was reached: it closes the position and stops trading, for the day or for good. */
export interface Breach {
  readonly reason: string;
  readonly alert: string;
  readonly forGood: boolean;
}

interface Limit {
  readonly value: number;
  readonly inPercent: boolean;
  readonly alert: string;
}

export type Rule = 'max_drawdown' | 'max_intraday_loss' | 'max_intraday_filled_orders' | 'max_cons_loss_days';

/** The rules of `strategy.risk.*`. */
export class Risk {
  /** The direction in which `strategy.entry` may open positions, or 0 for both. */
  direction = 0;
  maxPosition = Infinity;
  /** Whether any rule needs watching. */
  active = false;
  breach: Breach | undefined;
  private readonly limits = new Map<Rule, Limit>();
  private day = Number.NaN;
  private fills = 0;
  private dayStart = 0;
  private dayPeak = 0;
  private losingDays = 0;

  constructor(
    private readonly context: Context,
    private readonly ledger: Ledger,
  ) {}

  set(rule: Rule, value: number, type: string | undefined, alert: string): void {
    if (value >= (this.limits.get(rule)?.value ?? Infinity) || Number.isNaN(value)) return;
    this.limits.set(rule, { value, inPercent: type === 'percent_of_equity', alert });
    this.active = true;
  }

  /** Call it as each bar opens, with the last close. */
  startBar(price: number): Breach | undefined {
    const { calendar, bars, bar } = this.context;
    const day = calendar.tradingDay(bars.timeAt(bar));
    if (day === this.day) return undefined;
    const equity = this.ledger.equity(price);
    this.losingDays = equity < this.dayStart ? this.losingDays + 1 : 0;
    this.day = day;
    this.fills = 0;
    this.dayStart = this.dayPeak = equity;
    if (!this.breach?.forGood) this.breach = undefined;
    return this.test('max_cons_loss_days', this.losingDays, 0, 'Max consecutive days with loss', true);
  }

  afterFill(): Breach | undefined {
    return this.test('max_intraday_filled_orders', ++this.fills, 0, 'Max number of filled orders in one day', false);
  }

  atPrice(price: number): Breach | undefined {
    const { ledger } = this;
    const equity = ledger.equity(price);
    this.dayPeak = Math.max(this.dayPeak, equity);
    const ruined = equity <= 0 && !!this.limits.get('max_intraday_loss')?.inPercent;
    return (
      this.test('max_drawdown', ledger.peak - equity, ledger.peak, 'Max drawdown', true) ??
      this.test('max_intraday_loss', this.dayStart - equity, this.dayPeak, 'Max intraday loss', ruined)
    );
  }

  private test(rule: Rule, amount: number, base: number, reason: string, forGood: boolean): Breach | undefined {
    const limit = this.limits.get(rule);
    if (!limit || this.breach || amount <= 0 || amount < (limit.inPercent ? (base * limit.value) / 100 : limit.value))
      return undefined;
    this.breach = { reason, alert: limit.alert, forGood };
    return this.breach;
  }
}
