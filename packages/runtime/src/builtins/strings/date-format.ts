import { dateOf, dayOf, dayOfWeek, modulo } from '../../market/civil.ts';
import { DAY, HOUR, MINUTE } from '../../market/timeframe.ts';
import type { Zone } from '../../market/zone.ts';
import { PineError } from '../../run/errors.ts';
import { remembering } from '../../run/remembering.ts';
import { concatenate } from '../text-limit.ts';

/** Writes one token. `local` is the wall clock's reading and `offset` how far that is ahead of UTC. */
type Token = (local: number, offset: number, zone: Zone) => string;

const MONTHS = 'January February March April May June July August September October November December'.split(' ');
const WEEKDAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');

const pad = (value: number, width: number) => String(value).padStart(width, '0');
const day = (local: number) => Math.floor(local / DAY);
const date = (local: number) => dateOf(day(local));
const hour = (local: number) => modulo(Math.floor(local / HOUR), 24);
const dayOfYear = (local: number) => day(local) - dayOf(date(local).year, 1, 1) + 1;

/** Weeks run from Sunday to Saturday, and belong to the year in which they end. */
const endOfWeek = (local: number) => local + (7 - dayOfWeek(day(local))) * DAY;

const NUMBERS: Readonly<Record<string, (local: number) => number>> = {
  y: (local) => date(local).year,
  Y: (local) => date(endOfWeek(local)).year,
  M: (local) => date(local).month,
  L: (local) => date(local).month,
  w: (local) => Math.ceil(dayOfYear(endOfWeek(local)) / 7),
  W: (local) => Math.ceil((date(local).dayOfMonth + 7 - dayOfWeek(day(local))) / 7),
  D: dayOfYear,
  d: (local) => date(local).dayOfMonth,
  F: (local) => Math.ceil(date(local).dayOfMonth / 7),
  u: (local) => dayOfWeek(day(local)) - 1 || 7,
  H: hour,
  k: (local) => hour(local) || 24,
  K: (local) => hour(local) % 12,
  h: (local) => hour(local) % 12 || 12,
  m: (local) => modulo(Math.floor(local / MINUTE), 60),
  s: (local) => modulo(Math.floor(local / 1000), 60),
  S: (local) => modulo(local, 1000),
};

function offsetText(offset: number, separator: string): string {
  const minutes = Math.floor(Math.abs(offset) / MINUTE);
  return `${offset < 0 ? '-' : '+'}${pad(Math.floor(minutes / 60), 2)}${separator}${pad(minutes % 60, 2)}`;
}

/** Each knows the abbreviations of its own region only. */
const LOCALES = ['en-US', 'en-GB', 'en-AU', 'en-IN', 'en-HK', 'en-SG', 'en-ZA', 'ja-JP'];

function zoneName(timeZone: string, time: number, offset: number, timeZoneName: 'short' | 'long'): string {
  if (/^(UTC|GMT)? *[+-]/i.test(timeZone)) return `GMT${offsetText(offset, ':')}`;
  for (const locale of LOCALES) {
    const parts = new Intl.DateTimeFormat(locale, { timeZone, timeZoneName }).formatToParts(time);
    const name = parts.find(({ type }) => type === 'timeZoneName')?.value ?? '';
    if (/^[A-Za-z ]+$/.test(name)) return name;
  }
  return `GMT${offsetText(offset, ':')}`;
}

function zoneToken(style: 'short' | 'long'): Token {
  const names = remembering(() => new Map<number, string>());
  return (local, offset, zone) => {
    const byOffset = names(zone.name);
    const name = byOffset.get(offset) ?? zoneName(zone.name, local - offset, offset, style);
    byOffset.set(offset, name);
    return name;
  };
}

const ZONE_TOKENS = { short: zoneToken('short'), long: zoneToken('long') };

function tokenOf(letter: string, width: number): Token {
  const named = (names: readonly string[], index: (local: number) => number): Token => {
    const spelled = names.map((name) => (width < 4 ? name.slice(0, 3) : name));
    return (local) => spelled[index(local) - 1] ?? '';
  };
  const number = NUMBERS[letter];
  if (number && 'ML'.includes(letter) && width > 2) return named(MONTHS, number);
  if (number && 'yY'.includes(letter) && width === 2) return (local) => pad(modulo(number(local), 100), 2);
  if (number) return (local) => pad(number(local), width);
  switch (letter) {
    case 'E':
      return named(WEEKDAYS, (local) => dayOfWeek(day(local)));
    case 'a':
      return (local) => (hour(local) < 12 ? 'AM' : 'PM');
    case 'G':
      return (local) => (date(local).year > 0 ? 'AD' : 'BC');
    case 'Z':
      return (_, offset) => offsetText(offset, '');
    case 'X':
      return (_, offset) => (offset === 0 ? 'Z' : offsetText(offset, width > 2 ? ':' : '').slice(0, width > 1 ? 6 : 3));
    case 'z':
      return ZONE_TOKENS[width < 4 ? 'short' : 'long'];
    default:
      throw new PineError(`"${letter}" means nothing in a date format. Put plain letters between apostrophes.`);
  }
}

const TOKEN = /''|'((?:[^']|'')*)'?|([A-Za-z])\2*|[^'A-Za-z]+/g;

/** A pattern of Java's SimpleDateFormat, in American English. */
export class DateFormat {
  private readonly parts: readonly (string | Token)[];

  constructor(pattern: string) {
    this.parts = [...pattern.matchAll(TOKEN)].map(([text, quoted, letter]) =>
      letter ? tokenOf(letter, text.length) : (quoted ?? text).replaceAll("''", "'"),
    );
  }

  /** An na time is written as time 0. */
  format(given: number, zone: Zone): string {
    const time = Math.abs(given) < 8e15 ? Math.trunc(given) : 0;
    const offset = zone.offsetAt(time);
    let text = '';
    for (const part of this.parts)
      text = concatenate(text, typeof part === 'string' ? part : part(time + offset, offset, zone));
    return text;
  }
}

export const dateFormat = remembering((pattern) => new DateFormat(pattern));
