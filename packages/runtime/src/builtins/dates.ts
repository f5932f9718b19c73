import type { Builder } from '../ir/builder.ts';
import { CONTEXT, type Expression } from '../ir/program.ts';
import { dateOf, dayOf, dayOfWeek, modulo, weekOfYear } from '../market/civil.ts';
import { DAY, HOUR, MINUTE } from '../market/timeframe.ts';
import { type Zone, zoneNamed } from '../market/zone.ts';
import type { Context } from '../run/context.ts';
import { PineError } from '../run/errors.ts';
import { price } from './bars.ts';
import type { Call } from './call.ts';
import { argumentsOf, type Family, type Implementation, perBar } from './define.ts';

const zoneIn = (context: Context, name: string) => (name ? zoneNamed(name) : context.calendar.zone);

const exchangeZone = (b: Builder) => b.shared(zoneIn, () => b.call('scalar', zoneIn, CONTEXT, ''));

/** The zone that a call's `timezone` names, or else the exchange's. */
export const zoneOf = (call: Call, b: Builder): Expression =>
  call.has('timezone') ? b.attempt('scalar', zoneIn, CONTEXT, call.get('timezone')) : exchangeZone(b);

const toLocal = (zone: Zone, time: number) => zone.toLocal(time);
const day = (local: number) => Math.floor(local / DAY);

const FIELDS: Readonly<Record<string, (local: number) => number>> = {
  year: (local) => dateOf(day(local)).year,
  month: (local) => dateOf(day(local)).month,
  weekofyear: (local) => weekOfYear(day(local)),
  dayofmonth: (local) => dateOf(day(local)).dayOfMonth,
  dayofweek: (local) => dayOfWeek(day(local)),
  hour: (local) => modulo(Math.floor(local / HOUR), 24),
  minute: (local) => modulo(Math.floor(local / MINUTE), 60),
  second: (local) => modulo(Math.floor(local / 1000), 60),
};

const localTime = (year: number, month: number, dayOfMonth: number, hour: number, minute: number, second: number) =>
  dayOf(year, month, dayOfMonth) * DAY +
  Math.trunc(hour) * HOUR +
  Math.trunc(minute) * MINUTE +
  Math.trunc(second) * 1000;

const fromLocal = (zone: Zone, local: number) => zone.fromLocal(local);

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

const DATES = [
  /^(?<year>\d{4})[- /.](?<month>\d\d?|[a-z]{3,})[- /.](?<day>\d\d?)/,
  /^(?:[a-z]{3,},? )?(?<day>\d\d?)[- /.]?(?<month>[a-z]{3,})\.?[- /.,]*(?<year>\d{4})/,
  /^(?:[a-z]{3,},? )?(?<month>[a-z]{3,})\.? ?(?<day>\d\d?),? (?<year>\d{4})/,
  /^(?<month>\d\d?)[- /.](?<day>\d\d?)[- /.](?<year>\d{4})/,
  /^(?<year>\d{4})(?:-(?<month>\d\d))?$/,
];

const CLOCK = /^(?:[t, ]+(\d\d?):(\d\d?)(?::(\d\d?)(?:\.(\d+))?)?(?: ?([ap])m\b)?)? ?(.*)$/;

/** A date as ISO 8601 or RFC 2822 spell it, and the looser forms that TradingView takes. Without a zone it is UTC. */
function parseDate(given: string): number {
  const text = given.trim().replace(/\s+/g, ' ').toLowerCase();
  const date = DATES.map((pattern) => pattern.exec(text)).find(Boolean);
  const { year, month = '1', day: dayOfMonth = 1 } = date?.groups ?? {};
  const monthNumber = Number(month) || MONTHS.indexOf(month.slice(0, 3)) + 1;
  const [, hour = 0, minute = 0, second = 0, fraction = 0, half, zone = ''] =
    CLOCK.exec(text.slice(date?.[0].length)) ?? [];
  if (!date || monthNumber < 1 || monthNumber > 12) {
    throw new PineError(`"${given}" is not a date. Write it as "2024-01-31 09:30 +0000" or "31 Jan 2024 09:30 UTC".`);
  }
  const hours = half ? (Number(hour) % 12) + (half === 'p' ? 12 : 0) : Number(hour);
  const local = localTime(Number(year), monthNumber, Number(dayOfMonth), hours, Number(minute), Number(second));
  return zoneNamed(/^(z|0*)$/.test(zone) ? 'UTC' : zone).fromLocal(local + Math.floor(Number(`0.${fraction}`) * 1000));
}

const timestamp: Implementation = (call, b) => {
  if (call.has('dateString')) return b.attempt('number', parseDate, call.get('dateString'));
  return b.call(
    'number',
    fromLocal,
    zoneOf(call, b),
    b.call('number', localTime, ...argumentsOf(call, 'year month day hour minute second')),
  );
};

const barLocalTime = perBar((b) => b.call('number', toLocal, exchangeZone(b), price(b, 'time')));

export const dates: Family = {
  functions: {
    timestamp,
    ...Object.fromEntries(
      Object.entries(FIELDS).map(([name, field]): [string, Implementation] => [
        name,
        (call, b) => b.call('number', field, b.call('number', toLocal, zoneOf(call, b), call.get('time'))),
      ]),
    ),
  },
  variables: Object.fromEntries(
    Object.entries(FIELDS).map(([name, field]) => [name, perBar((b) => b.call('number', field, barLocalTime(b, 6)))]),
  ),
};
