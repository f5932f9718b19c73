import type { Frame } from './paint/frame.ts';

const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');
const MINUTES = [720, 360, 180, 60, 30, 15, 5, 1];
const GAP = 72;

/** How large a boundary of the calendar lies between two bars, from 0 for a new year, and its name. */
function boundary(before: number, clock: number): [rank: number, text: string] {
  const [was, now] = [new Date(before), new Date(clock)];
  const month = MONTHS[now.getUTCMonth()] as string;
  if (was.getUTCFullYear() !== now.getUTCFullYear())
    return [now.getUTCFullYear() % 5 ? 0 : -1, `${now.getUTCFullYear()}`];
  if (was.getUTCMonth() !== now.getUTCMonth()) return [now.getUTCMonth() % 3 ? 2 : 1, month];
  if (was.getUTCDate() !== now.getUTCDate()) return [3, `${now.getUTCDate()} ${month}`];
  const rank = MINUTES.findIndex(
    (minutes) => Math.floor(before / minutes / 60_000) !== Math.floor(clock / minutes / 60_000),
  );
  return rank < 0 ? [20, now.toISOString().slice(11, 19)] : [4 + rank, now.toISOString().slice(11, 16)];
}

/** The bars that the time axis names: the largest boundaries first, and smaller ones where there is room. */
export function timeTicks({ chart: { time }, span, step }: Frame): Map<number, string> {
  const candidates: [bar: number, rank: number, text: string][] = [];
  const last = Math.min(time.length - 1, span.to - 20 / step);
  for (let bar = Math.max(1, Math.ceil(span.from + 20 / step)); bar <= last; bar++) {
    candidates.push([bar, ...boundary(time[bar - 1] as number, time[bar] as number)]);
  }
  const ticks = new Map<number, string>();
  const taken: number[] = [];
  for (const [bar, , text] of candidates.sort((a, b) => a[1] - b[1])) {
    if (taken.some((other) => Math.abs(other - bar) * step < GAP)) continue;
    taken.push(bar);
    ticks.set(bar, text);
  }
  return ticks;
}
