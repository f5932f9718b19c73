import { DataError, PineError } from '../run/errors.ts';
import { BarStore } from './bars.ts';
import { Calendar } from './calendar.ts';
import { EVERY_DAY, Hours, WEEKDAYS } from './hours.ts';
import { inferTick } from './tick.ts';
import { zoneNamed } from './zone.ts';

/** What the caller knows about a symbol. */
export interface SymbolOptions {
  /** `EXCHANGE:TICKER`, or the ticker alone. */
  readonly tickerid?: string | undefined;
  /** The smallest step of its price. By default, the step that the prices of its bars show. */
  readonly mintick?: number | undefined;
  /** The exchange's zone. UTC by default. */
  readonly timezone?: string | undefined;
  /** Trading hours in that zone, such as `0930-1600`, on weekdays unless they name days. `24x7` by default. */
  readonly session?: string | undefined;
  /** `stock`, `futures`, `forex`, `crypto`, `index`, ... */
  readonly type?: string | undefined;
  readonly currency?: string | undefined;
  readonly pointvalue?: number | undefined;
  /** The least that can be traded: by default 1 for stocks, funds and futures, and else 0.000001. */
  readonly mincontract?: number | undefined;
  /** Values of any other `syminfo.*` variable, by the name after the dot, such as `sector`. */
  readonly info?: Readonly<Record<string, string | number>> | undefined;
}

/** A symbol with the gaps in the caller's knowledge filled. */
export class Instrument {
  readonly tickerid: string;
  readonly timezone: string;
  readonly pointvalue: number;
  readonly mincontract: number;
  readonly currency: string;
  readonly type: string;
  readonly calendar: Calendar;
  private tick: number | undefined;

  constructor(
    readonly options: SymbolOptions,
    private readonly bars: BarStore,
  ) {
    const { session = '24x7' } = options;
    this.tickerid = options.tickerid ?? 'PYNE:CHART';
    this.timezone = options.timezone ?? 'Etc/UTC';
    this.pointvalue = options.pointvalue ?? 1;
    this.currency = options.currency ?? 'USD';
    this.type = options.type ?? (session === '24x7' ? 'crypto' : 'stock');
    this.mincontract = options.mincontract ?? (/^(stock|fund|dr|futures)$/.test(this.type) ? 1 : 1e-6);
    this.tick = options.mintick;
    try {
      const allWeek = this.type === 'crypto' || session === '0000-0000';
      this.calendar = new Calendar(zoneNamed(this.timezone), new Hours(session, allWeek ? EVERY_DAY : WEEKDAYS));
    } catch (error) {
      throw error instanceof PineError ? new DataError(error.message) : error;
    }
  }

  get mintick(): number {
    this.tick ??= inferTick(this.bars);
    return this.tick;
  }

  /** The same symbol under another id, such as that of its Heikin-Ashi bars. */
  renamed(tickerid: string): Instrument {
    return tickerid === this.tickerid ? this : new Instrument({ ...this.options, tickerid }, this.bars);
  }
}

/** When a symbol trades, which needs none of its bars. */
export const calendarOf = (symbol: SymbolOptions): Calendar => new Instrument(symbol, new BarStore()).calendar;
