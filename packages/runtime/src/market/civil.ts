import { DAY } from './timeframe.ts';

/** A date of the Gregorian calendar. A "day" elsewhere is a count of days since 1 January 1970. */
export interface CivilDate {
  readonly year: number;
  /** From 1. */
  readonly month: number;
  readonly dayOfMonth: number;
}

let lastDay = Number.NaN;
let lastDate: CivilDate = { year: Number.NaN, month: Number.NaN, dayOfMonth: Number.NaN };

export function dateOf(day: number): CivilDate {
  if (day !== lastDay) {
    const date = new Date(day * DAY);
    lastDate = { year: date.getUTCFullYear(), month: date.getUTCMonth() + 1, dayOfMonth: date.getUTCDate() };
    lastDay = day;
  }
  return lastDate;
}

/** The calendar repeats after 400 years, which keeps `Date.UTC` from reading years below 100 as 19xx. */
const CYCLE_DAYS = 146_097;

/** Fields that overflow roll over. */
export const dayOf = (year: number, month: number, dayOfMonth: number): number =>
  Date.UTC(year + 400, month - 1, dayOfMonth) / DAY - CYCLE_DAYS;

/** The remainder that is never negative. */
export const modulo = (value: number, size: number): number => value - Math.floor(value / size) * size;

/** Sunday is 1. */
export const dayOfWeek = (day: number): number => modulo(day + 4, 7) + 1;

export const mondayOf = (day: number): number => day - modulo(day + 3, 7);

/** The ISO week: the first of a year is the one with its first Thursday. */
export function weekOfYear(day: number): number {
  const thursday = mondayOf(day) + 3;
  return Math.floor((thursday - dayOf(dateOf(thursday).year, 1, 1)) / 7) + 1;
}
