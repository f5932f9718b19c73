import { PineError } from '../run/errors.ts';
import { dayOfWeek } from './civil.ts';
import { DAY, HOUR, MINUTE } from './timeframe.ts';

/** Part of a trading day, in milliseconds from that day's midnight. One that begins the evening before starts below 0. */
interface Span {
  readonly start: number;
  readonly end: number;
}

export const EVERY_DAY = '1234567';
export const WEEKDAYS = '23456';

/** Trading hours, as in `0930-1600`, `1800-1700:23456`, `0900-1130,1300-1500` or `24x7`. */
export class Hours {
  private readonly spans: readonly Span[];
  private readonly days: readonly boolean[];
  /** When the trading day opens and closes, from its midnight. */
  readonly open: number;
  readonly close: number;

  /** `defaultDays` applies where the text names none. */
  constructor(text: string, defaultDays: string) {
    const compact = text.replaceAll(' ', '');
    const [ranges = '', days = defaultDays, extra] = (compact === '24x7' ? `0000-0000:${EVERY_DAY}` : compact).split(
      ':',
    );
    const wrong = () =>
      new PineError(`"${text}" is not a session. Write it as "0930-1600", or with days as "0930-1600:23456".`);
    if (extra !== undefined || !/^[1-7]+$/.test(days)) throw wrong();
    this.days = [...EVERY_DAY].map((day) => days.includes(day));
    this.spans = ranges.split(',').map((range) => {
      const [whole, ...fields] = /^([01]\d|2[0-4])([0-5]\d)-([01]\d|2[0-4])([0-5]\d)$/.exec(range) ?? [];
      if (!whole) throw wrong();
      const [start = 0, last = 0] = [0, 2].map((i) => Number(fields[i]) * HOUR + Number(fields[i + 1]) * MINUTE);
      const end = last || DAY;
      // An overnight session belongs to the day on which it ends.
      return { start: start >= end ? start - DAY : start, end };
    });
    this.open = Math.min(...this.spans.map(({ start }) => start));
    this.close = Math.max(...this.spans.map(({ end }) => end));
  }

  get roundTheClock(): boolean {
    return this.close - this.open >= DAY;
  }

  trades(day: number): boolean {
    return this.days[dayOfWeek(day) - 1] === true;
  }

  /** The local time at which the span around a local time began, or na outside the hours. */
  spanStart(local: number): number {
    for (const { start, end } of this.spans) {
      const day = Math.floor((local - start) / DAY);
      if (local < day * DAY + end && this.trades(day)) return day * DAY + start;
    }
    return Number.NaN;
  }
}
