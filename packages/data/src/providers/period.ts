import { DataError, readTimeframe } from '@pyne/runtime';
import { DAY } from '../read/dates.ts';

const DAYS = { h: 1 / 24, d: 1, w: 7, wk: 7, mo: 30, y: 365 } as const;

/** Providers keep little of their finest bars. */
export const defaultPeriod = (timeframe: string): string => (readTimeframe(timeframe).seconds < 3600 ? '5d' : '1y');

/** How many milliseconds a period such as `5d`, `6mo`, `ytd` or `max` reaches back from a time. */
export function readPeriod(text: string, end: number): number {
  const period = text.trim().toLowerCase();
  if (period === 'max' || period === 'full') return end;
  if (period === 'ytd') return end - Date.UTC(new Date(end).getUTCFullYear(), 0);
  const [, count, unit] = /^([1-9]\d{0,4}) ?(h|d|wk?|mo|y)$/.exec(period) ?? [];
  if (!unit) throw new DataError(`"${text}" is not a period. Write it as 12h, 5d, 2w, 6mo, 1y, ytd or max.`);
  return Math.round(Number(count) * DAYS[unit as keyof typeof DAYS] * DAY);
}
