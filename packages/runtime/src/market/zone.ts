import { PineError } from '../run/errors.ts';
import { remembering } from '../run/remembering.ts';
import { DAY, HOUR, MINUTE } from './timeframe.ts';

/** No zone changes its offset twice within this time. */
const STRETCH = 8 * DAY;

const OFFSET = /^(?:UTC0?|GMT0?)?(?:([+-])(\d{1,2}):?(\d\d)?(?::(\d\d))?)?$/;

function parseOffset(text: string): number | undefined {
  const [whole, sign, hours = 0, minutes = 0, seconds = 0] = OFFSET.exec(text) ?? [];
  if (whole === undefined || Number(hours) > 18 || Number(minutes) > 59) return undefined;
  return (sign === '-' ? -1 : 1) * (Number(hours) * HOUR + Number(minutes) * MINUTE + Number(seconds) * 1000);
}

/** A time zone. A "local" time is the wall clock's reading, counted in milliseconds as if the zone were UTC. */
export class Zone {
  /** The offset holds from `from` up to `to`. Bars come in order, so this nearly always answers. */
  private from = -Infinity;
  private to = Infinity;
  private offset = 0;
  private readonly format: Intl.DateTimeFormat | undefined;
  private readonly stretches = new Map<number, readonly [before: number, change: number, after: number]>();

  constructor(readonly name: string) {
    const fixed = parseOffset(
      name
        .replace(/^Etc\/(?=UTC$)/, '')
        .replaceAll(' ', '')
        .toUpperCase(),
    );
    this.offset = fixed ?? 0;
    if (fixed !== undefined) return;
    this.to = -Infinity;
    try {
      this.format = new Intl.DateTimeFormat('en-US', { timeZone: name, timeZoneName: 'longOffset', hour: 'numeric' });
    } catch {
      throw new PineError(`"${name}" is not a time zone. Use a name such as "America/New_York", or "UTC-5".`);
    }
  }

  /** How far the wall clock is ahead of UTC at an instant. */
  offsetAt(time: number): number {
    return time >= this.from && time < this.to ? this.offset : this.seek(time);
  }

  toLocal(time: number): number {
    return time + this.offsetAt(time);
  }

  /** The instant at which the wall clock shows this. A reading that occurs twice is the first; one that is skipped moves on. */
  fromLocal(local: number): number {
    const earlier = local - this.offsetAt(local - DAY);
    if (this.toLocal(earlier) === local) return earlier;
    const later = local - this.offsetAt(local + DAY);
    return this.toLocal(later) === local ? later : earlier;
  }

  private ask(time: number): number {
    const text = this.format?.format(time) ?? '';
    return parseOffset(text.slice(text.indexOf('GMT'))) ?? 0;
  }

  private seek(time: number): number {
    if (!(Math.abs(time) < 8e15)) return Number.NaN;
    const start = Math.floor(time / STRETCH) * STRETCH;
    const stretch = this.stretches.get(start) ?? this.survey(start);
    this.stretches.set(start, stretch);
    const [before, change, after] = stretch;
    [this.from, this.to, this.offset] = time < change ? [start, change, before] : [change, start + STRETCH, after];
    return this.offset;
  }

  private survey(start: number): readonly [number, number, number] {
    const before = this.stretches.get(start - STRETCH)?.[2] ?? this.ask(start);
    const after = this.ask(start + STRETCH);
    let [low, high] = [start, start + STRETCH];
    while (before !== after && high - low > 1000) {
      const middle = low + Math.floor((high - low) / 2000) * 1000;
      if (this.ask(middle) === before) low = middle;
      else high = middle;
    }
    return [before, high, after];
  }
}

/** The zone of an IANA name or an offset such as `UTC-5` or `GMT+05:30`. */
export const zoneNamed = remembering((name) => new Zone(name));
