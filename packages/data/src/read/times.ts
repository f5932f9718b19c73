import { type Calendar, calendarOf } from '@pyne/runtime';
import { Column } from './column.ts';
import { DAY, type LooseDate, readDate, splitStamp } from './dates.ts';
import { readNumber } from './numbers.ts';
import {
  type Cell,
  type DateOrder,
  type DecimalMark,
  type Origin,
  quote,
  type ReadOptions,
  textOf,
} from './options.ts';

const KINDS = { zoned: 0, local: 1, date: 2, number: 3 } as const;
const ORDERS = ['dmy', 'mdy', 'ymd'] as const;
const ORDER_NAMES = { dmy: 'day first', mdy: 'month first', ymd: 'year first' } as const;

/** The day number that spreadsheets give to 1 January 1970. */
const SPREADSHEET_EPOCH = 25_569;

/** A number such as 20240131 or 202401310930, as a local time. */
function readDigits(value: number): number {
  const [, date = '', clock = ''] = /^((?:18|19|20)\d{6})(\d{4}|\d{6})?$/.exec(String(value)) ?? [];
  return (readDate(date) as number) + (clock ? splitStamp(`${date} ${clock}`).clock : 0);
}

function isOrdered(times: readonly number[]): boolean {
  const steps = times.slice(1).map((time, i) => time - (times[i] as number));
  return steps.every((step) => step >= 0) || steps.every((step) => step <= 0);
}

/** Collects the times of a table. Their unit, and the order of day and month, are settled from all of them. */
export class Times {
  /** The line or row of each. */
  readonly places = new Column();
  private readonly values = new Column();
  private readonly kinds = new Column();
  /** Each stretch of rows, from `from` up to `to`, whose date is still to be added to its time of day. */
  private readonly loose: { date: LooseDate; from: number; to: number }[] = [];
  private lastText = '';
  private lastDate: number | LooseDate = Number.NaN;

  constructor(
    private readonly origin: Origin,
    private readonly options: ReadOptions,
  ) {}

  add(cell: Cell, place: number, mark: DecimalMark): void {
    const plain = typeof cell === 'string' && cell.length > 9 && cell[4] === '-' ? Number.NaN : readNumber(cell, mark);
    this.places.push(place);
    if (!Number.isNaN(plain)) {
      this.values.push(plain);
      this.kinds.push(KINDS.number);
      return;
    }
    const { date: text, clock, kind } = splitStamp(textOf(cell));
    if (text !== this.lastText) [this.lastText, this.lastDate] = [text, readDate(text)];
    const date = this.lastDate;
    if (Number.isNaN(date) || Number.isNaN(clock)) throw this.notATime(place, cell);
    if (typeof date !== 'number') {
      const [last, row] = [this.loose.at(-1), this.values.length];
      if (last?.date === date && last.to === row) last.to++;
      else this.loose.push({ date, from: row, to: row + 1 });
    }
    this.values.push(typeof date === 'number' ? date + clock : clock);
    this.kinds.push(KINDS[kind]);
  }

  /** Unix milliseconds, in the table's order. */
  finish(): Float64Array {
    const [times, kinds] = [this.values.values, this.kinds.values];
    if (kinds.includes(KINDS.number)) this.settleNumbers(times, kinds);
    if (this.loose.length > 0) {
      const order = this.settleOrder();
      for (const { date, from, to } of this.loose) {
        for (let i = from; i < to; i++) times[i] = (times[i] as number) + date[order];
      }
    }
    const calendar = calendarOf(this.options.symbol ?? {});
    if (kinds.every((kind) => kind === KINDS.date)) return times.map((time) => calendar.dayOpen(time / DAY));
    if (kinds.includes(KINDS.local) || kinds.includes(KINDS.date)) placeInZone(times, kinds, calendar);
    return times;
  }

  private notATime(place: number, cell: Cell): Error {
    const wanted = 'Write it as 2024-01-31 09:30, or as Unix seconds or milliseconds.';
    return this.origin.error(place, `${quote(cell)} is not a time. ${wanted}`);
  }

  private settleNumbers(times: Float64Array, kinds: Float64Array): void {
    const all = (test: (value: number) => boolean) => times.every((time, i) => kinds[i] !== KINDS.number || test(time));
    const convert = (kind: number, read: (value: number) => number) => {
      for (let i = 0; i < times.length; i++) {
        if (kinds[i] !== KINDS.number) continue;
        times[i] = read(times[i] as number);
        kinds[i] = kind;
      }
    };
    if (all((value) => !Number.isNaN(readDigits(value)))) {
      convert(all((value) => value < 1e8) ? KINDS.date : KINDS.local, readDigits);
    } else if (all((value) => value > 3000 && value < 59_000)) {
      const kind = all(Number.isInteger) ? KINDS.date : KINDS.local;
      convert(kind, (days) => Math.round((days - SPREADSHEET_EPOCH) * 86_400) * 1000);
    } else {
      // Milliseconds near 1970 are as small as seconds, but bars in seconds are not all multiples of 1,000 minutes.
      const seconds = all((value) => Math.abs(value) < 1e11) && !all((value) => value % 60_000 === 0);
      const huge = times.findIndex((time) => Math.abs(time) > 1e19);
      const wrong = seconds && all((value) => Math.abs(value) < 1e8) ? kinds.indexOf(KINDS.number) : huge;
      if (wrong >= 0) throw this.notATime(this.places.values[wrong] as number, times[wrong]);
      // Binance went over to microseconds in 2025, so one file may have both.
      convert(KINDS.zoned, (value) => {
        const size = Math.abs(value);
        return Math.round(size > 1e17 ? value / 1e6 : size > 1e14 ? value / 1e3 : seconds ? value * 1e3 : value);
      });
    }
  }

  private settleOrder(): DateOrder {
    const { loose, options } = this;
    const placeOf = (row: number) => this.places.values[row] as number;
    let possible: readonly DateOrder[] = options.dateOrder ? [options.dateOrder] : ORDERS;
    for (const { date, from } of loose) {
      const left = possible.filter((order) => !Number.isNaN(date[order]));
      if (left.length === 0) {
        const rule = possible.map((order) => ORDER_NAMES[order]).join(' or ');
        const why = options.dateOrder ? 'as was asked' : 'like those before it. Write all dates the same way';
        throw this.origin.error(placeOf(from), `${quote(date.text)} is not a date with the ${rule}, ${why}.`);
      }
      possible = left;
    }
    const ordered = possible.filter((order) => isOrdered(loose.map(({ date }) => date[order])));
    if (ordered.length > 0) possible = ordered;
    const [first = 'dmy'] = possible;
    const doubt = loose.find(({ date }) => possible.some((order) => date[order] !== date[first]));
    // Wherever dates are written as 01.02.2024, the day comes first.
    if (!doubt || (first === 'dmy' && /\.\d{4}/.test(doubt.date.text))) return first;
    const readings = possible.map((order) => `${new Date(doubt.date[order]).toJSON().slice(0, 10)} (${order})`);
    throw this.origin.error(placeOf(doubt.from), `${quote(doubt.date.text)} could be ${readings.join(' or ')}.`, {
      option: 'dateOrder',
      values: possible,
    });
  }
}

/** Turns wall-clock times into instants. When clocks go back, an hour that comes again is the second one. */
function placeInZone(times: Float64Array, kinds: Float64Array, { zone }: Calendar): void {
  const backwards = (times[0] as number) > (times.at(-1) as number);
  let previous = -Infinity;
  for (let n = 0; n < times.length; n++) {
    const i = backwards ? times.length - 1 - n : n;
    const local = times[i] as number;
    let time = kinds[i] === KINDS.zoned ? local : zone.fromLocal(local);
    if (time <= previous && kinds[i] !== KINDS.zoned) {
      const again = local - zone.offsetAt(time + DAY);
      if (again > previous && zone.toLocal(again) === local) time = again;
    }
    times[i] = previous = time;
  }
}
