import type { DateOrder } from './options.ts';

export const DAY = 86_400_000;

const MONTHS = 'january february march april may june july august september october november december'.split(' ');

/** Midnight of a date as if in UTC, or NaN where there is no such date. */
function midnight(year: string, month: number, day: string): number {
  if ((year.length !== 2 && year.length !== 4) || day.length > 2 || !(month >= 1 && month <= 12)) return Number.NaN;
  const full = Number(year) + (year.length === 4 ? 0 : Number(year) < 50 ? 2000 : 1900);
  const time = Date.UTC(full, month - 1, Number(day));
  return new Date(time).getUTCDate() === Number(day) ? time : Number.NaN;
}

/** A date of three numbers whose order only the other dates of its file can tell. */
export type LooseDate = Readonly<Record<DateOrder, number>> & { readonly text: string };

function readNamedMonth(text: string): number {
  const words = text.replace(/^(mon|tue|wed|thu|fri|sat|sun)[a-z]*[.,]?\s*|(?<=\d)(st|nd|rd|th)\b/gi, '');
  const [name = '', ...others] = words.toLowerCase().match(/[a-z]+/g) ?? [];
  const [first = '', second = '', extra] = words.match(/\d+/g) ?? [];
  const month = name.length < 3 ? 0 : MONTHS.findIndex((each) => each.startsWith(name)) + 1;
  if (others.length > 0 || extra) return Number.NaN;
  return first.length === 4 ? midnight(first, month, second) : midnight(second, month, first);
}

/** A date without its time of day, as midnight in UTC. NaN if the text is no date. */
export function readDate(text: string): number | LooseDate {
  const [, a, b = '', c = ''] =
    /^(\d{4})(\d\d)(\d\d)$/.exec(text) ?? /^(\d{1,4})[-/. ] ?(\d{1,2})[-/. ] ?(\d{1,4})\.?$/.exec(text) ?? [];
  if (a === undefined) return text.length > 60 ? Number.NaN : readNamedMonth(text);
  const ymd = midnight(a, Number(b), c);
  if (a.length > 2) return ymd;
  const loose = { text, ymd, dmy: midnight(c, Number(b), a), mdy: midnight(c, Number(a), b) };
  return [loose.ymd, loose.dmy, loose.mdy].every(Number.isNaN) ? Number.NaN : loose;
}

const CLOCK =
  /(?:[T\s_]|, ?)(\d{1,2}):(\d\d)(?::(\d\d(?:[.,]\d+)?))?\s?(?:([ap])\.?m\.?)?\s?(Z|UTC|GMT)?(?:([+-])(\d{1,2})(?::?(\d\d))?)?(?: \([^()]*\))?$/i;

/** `20240131 093000` and `20240131T0930Z`. */
const COMPACT = /^(\d{8})[T ](\d\d)(\d\d)(\d\d)?(Z?)$/;

export interface Stamp {
  readonly date: string;
  /** Milliseconds from midnight, less the zone's offset. NaN if there is no such time of day. */
  readonly clock: number;
  readonly kind: 'date' | 'local' | 'zoned';
}

/** Takes a written time apart. */
export function splitStamp(text: string): Stamp {
  const found = CLOCK.exec(text);
  if (!found) {
    if (!COMPACT.test(text)) return { date: text, clock: 0, kind: 'date' };
    return splitStamp(text.replace(COMPACT, (_, date, h, m, s = '00', zone) => `${date} ${h}:${m}:${s}${zone}`));
  }
  const [, h, m, s = '0', half, utc, sign, offsetHours = 0, offsetMinutes = 0] = found;
  const hours = half ? (Number(h) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(h);
  const seconds = Number(s.length > 2 ? s.replace(',', '.') : s);
  const clock = (hours * 60 + Number(m)) * 60_000 + Math.round(seconds * 1000);
  const offset = (sign === '-' ? -60_000 : 60_000) * (Number(offsetHours) * 60 + Number(offsetMinutes));
  const valid = clock <= DAY && Number(m) < 60 && seconds < 60 && !(half && Number(h) > 12);
  return {
    date: text.slice(0, found.index).trimEnd(),
    clock: valid ? clock - offset : Number.NaN,
    kind: utc || sign ? 'zoned' : 'local',
  };
}

/** A time for messages and output: ISO 8601 in UTC, with milliseconds only where there are some. */
export const formatTime = (time: number): string => new Date(time).toISOString().replace('.000Z', 'Z');
