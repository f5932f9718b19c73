import { dateOf, dayOf, mondayOf } from './civil.ts';
import type { Hours } from './hours.ts';
import { DAY, type Timeframe } from './timeframe.ts';
import type { Zone } from './zone.ts';

/** When a symbol trades. Periods follow its trading days, which may open on the evening before. */
export class Calendar {
  /** How far a trading day reaches back before its midnight. */
  private readonly lead: number;

  constructor(
    readonly zone: Zone,
    readonly hours: Hours,
  ) {
    this.lead = Math.max(0, -hours.open);
  }

  tradingDay(time: number): number {
    return Math.floor((this.zone.toLocal(time) + this.lead) / DAY);
  }

  /** The first instant that counts towards a trading day, which is before its open if it has a pre-market. */
  dayStart(day: number): number {
    return this.zone.fromLocal(day * DAY - this.lead);
  }

  dayOpen(day: number): number {
    return this.zone.fromLocal(day * DAY + this.hours.open);
  }

  dayClose(day: number): number {
    return this.zone.fromLocal(day * DAY + this.hours.close);
  }

  /** The nearest day with trading, this one included, going forward (1) or back (-1). */
  nearestTradingDay(from: number, direction: 1 | -1): number {
    let day = from;
    while (!this.hours.trades(day)) day += direction;
    return day;
  }

  /** The days, from the first up to the one after the last, of the period that holds a day. Periods restart each year. */
  daysOfPeriod(day: number, { unit, count }: Timeframe): readonly [number, number] {
    if (unit === 'D' && count === 1) return [day, day + 1];
    const { year, month } = dateOf(unit === 'W' ? mondayOf(day) : day);
    const [newYear, nextYear] = [dayOf(year, 1, 1), dayOf(year + 1, 1, 1)];
    if (unit === 'M') {
      const first = month - ((month - 1) % count);
      return [dayOf(year, first, 1), Math.min(nextYear, dayOf(year, first + count, 1))];
    }
    if (unit === 'W') {
      const first = day - ((day - mondayOf(newYear + 6)) % (7 * count));
      return [first, Math.min(mondayOf(nextYear + 6), first + 7 * count)];
    }
    let [first, traded] = [newYear, 0];
    for (let next = newYear; next < nextYear; next++) {
      if (!this.hours.trades(next) || traded++ % count !== 0 || traded === 1) continue;
      if (next > day) return [first, next];
      first = next;
    }
    return [first, nextYear];
  }
}

/** Finds the periods of one timeframe. After `seek`, its fields describe the period that holds the time. */
export class Periods {
  open = Number.NaN;
  close = Number.NaN;
  /** The instants that count towards the period: from `start` up to `end`. */
  start = Number.NaN;
  end = Number.NaN;
  private dayStart = Number.NaN;
  private dayEnd = Number.NaN;
  private dayOpen = Number.NaN;
  private dayClose = Number.NaN;
  private readonly step: number;

  constructor(
    readonly calendar: Calendar,
    readonly timeframe: Timeframe,
  ) {
    this.step = timeframe.seconds * 1000;
  }

  seek(time: number): this {
    if (time >= this.start && time < this.end) return this;
    if (Number.isNaN(time)) this.open = this.close = this.start = this.end = time;
    else if (time === this.end && time > this.dayOpen && time < this.dayClose) this.stepOn();
    else if (this.timeframe.intraday) this.seekIntraday(time);
    else this.seekDays(time);
    return this;
  }

  /** The usual case within the regular hours of a day: the next period begins where this one ends. */
  private stepOn(): void {
    this.open = this.start = this.end;
    this.close = this.end = Math.min(this.end + (this.step || 1), this.dayClose);
  }

  private seekDays(time: number): void {
    const { calendar } = this;
    const day = calendar.tradingDay(time);
    const [first, next] = calendar.daysOfPeriod(day, this.timeframe);
    const [opening, closing] = [calendar.nearestTradingDay(first, 1), calendar.nearestTradingDay(next - 1, -1)];
    this.start = calendar.dayStart(first);
    this.end = calendar.dayStart(next);
    this.open = calendar.dayOpen(opening < next ? opening : first);
    this.close = calendar.dayClose(opening < next ? closing : next - 1);
  }

  private seekIntraday(time: number): void {
    if (!(time >= this.dayStart && time < this.dayEnd)) this.enterDay(this.calendar.tradingDay(time));
    const step = this.step || 1;
    // The regular hours end a period early; what trades after them starts counting afresh.
    const late = time >= this.dayClose;
    const anchor = late ? this.dayClose : this.dayOpen;
    const open = anchor + Math.floor((time - anchor) / step) * step;
    this.open = this.start = Math.max(open, this.dayStart);
    this.close = this.end = Math.min(open + step, late ? this.dayEnd : this.dayClose);
  }

  private enterDay(day: number): void {
    const { calendar } = this;
    this.dayStart = calendar.dayStart(day);
    this.dayOpen = calendar.dayOpen(day);
    this.dayClose = calendar.dayClose(day);
    this.dayEnd = calendar.dayStart(day + 1);
  }

  /** When a bar of this timeframe that opens at `time` closes. An intraday bar need not lie on the session's grid. */
  closeOf(time: number): number {
    // Only an intraday timeframe knows its day.
    if (time >= this.dayOpen && time < this.dayClose) return Math.min(time + this.step, this.dayClose);
    const { close } = this.seek(time);
    if (!this.timeframe.intraday || this.open === time) return close;
    return Math.min(time + this.step, time < this.dayClose ? this.dayClose : Infinity);
  }
}
