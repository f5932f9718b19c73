import type { Builder } from '../ir/builder.ts';
import type { Operand } from '../ir/emitter.ts';
import { BAR, CONTEXT, type Expression } from '../ir/program.ts';
import { Calendar, Periods } from '../market/calendar.ts';
import { EVERY_DAY, Hours, WEEKDAYS } from '../market/hours.ts';
import { DAY, parseTimeframe, type Timeframe, timeframeOf } from '../market/timeframe.ts';
import type { Zone } from '../market/zone.ts';
import type { Context } from '../run/context.ts';
import { PineError } from '../run/errors.ts';
import { remembering } from '../run/remembering.ts';
import { zoneOf } from './dates.ts';
import { current, type Family, fallible, fixed, type Implementation, perBar, pure } from './define.ts';

const parsed = remembering(parseTimeframe);

/** An empty timeframe is the one that the code runs on. */
export const timeframeIn = (context: Context, text: string): Timeframe =>
  text === '' ? context.timeframe : parsed(text);

/** What one call that deals in periods keeps from bar to bar, none of which a rollback needs to undo. */
class PeriodClock {
  private readonly periodsOf: (timeframe: string) => Periods;
  private readonly hoursOf: (session: string) => Hours;
  private named: Periods | undefined;

  constructor(
    private readonly context: Context,
    defaultDays: string,
  ) {
    this.periodsOf = remembering((text) => new Periods(context.calendar, timeframeIn(context, text)));
    this.hoursOf = remembering((text) =>
      text === 'regular' ? context.calendar.hours : new Hours(text === 'extended' ? '24x7' : text, defaultDays),
    );
  }

  changed(timeframe: string): boolean {
    const { bar, bars } = this.context;
    return bar > 0 && bars.timeAt(bar) >= this.periodsOf(timeframe).seek(bars.timeAt(bar - 1)).end;
  }

  /** `time()` and `time_close()`. */
  time(
    closing: boolean,
    timeframe: string,
    session: string,
    zone: Zone,
    barsBack: number,
    periodsBack: number,
  ): number {
    const periods = this.periodsOf(timeframe);
    let time = barsBack ? this.barTime(barsBack) : this.context.bars.timeAt(this.context.bar);
    if (periodsBack) time = this.step(periods, time, -periodsBack);
    const own = periods.timeframe.text === this.context.timeframe.text;
    const open = own ? time : periods.seek(time).open;
    const close = closing ? periods.closeOf(open) : open;
    if (!session) return close;
    const hours = this.hoursOf(session);
    const local = zone.toLocal(time);
    const start = hours.spanStart(local);
    if (Number.isNaN(start)) return start;
    if (own) return close;
    // Inside a session that the script names, periods count from that session's start.
    const sessionPeriods = this.inSession(zone, hours, periods.timeframe).seek(time);
    return closing ? sessionPeriods.close : sessionPeriods.open;
  }

  private inSession(zone: Zone, hours: Hours, timeframe: Timeframe): Periods {
    const { named } = this;
    const same = named?.calendar.zone === zone && named.calendar.hours === hours && named.timeframe === timeframe;
    this.named = same ? named : new Periods(new Calendar(zone, hours), timeframe);
    return this.named;
  }

  /** The open of an earlier bar or, going by the calendar, of a later one. */
  private barTime(barsBack: number): number {
    const { bar, bars } = this.context;
    const back = Math.trunc(barsBack);
    return back >= 0 ? bars.timeAt(bar - back) : this.step(this.periodsOf(''), bars.timeAt(bar), -back);
  }

  /** The open of the period this many later or earlier, skipping times when the market is closed. */
  private step(periods: Periods, from: number, count: number): number {
    if (count > 500 || count < -5000)
      throw new PineError('time() and time_close() reach 5,000 bars back and 500 ahead.');
    const { calendar, meter } = this.context;
    let time = from;
    for (let left = Math.abs(Math.trunc(count)); left > 0 && !Number.isNaN(time); ) {
      const { start, end } = periods.seek(time);
      time = count > 0 ? end : start - 1;
      meter.spend(1);
      if (!Number.isNaN(calendar.hours.spanStart(calendar.zone.toLocal(periods.seek(time).open)))) left--;
    }
    return periods.seek(time).open;
  }
}

const newClock = (b: Builder, version = 6) => b.create(PeriodClock, CONTEXT, version >= 5 ? EVERY_DAY : WEEKDAYS);

/** Whether the bar is the first of a period. The very first bar is not. */
export const periodChanged = (b: Builder, timeframe: Operand): Expression =>
  b.method('scalar', 'changed', [newClock(b), timeframe], { site: b.site });

const periodTime =
  (closing: boolean): Implementation =>
  (call, b) => {
    const given = (key: string, fallback: Operand) => (call.has(key) ? call.get(key) : fallback);
    const operands = [
      call.get('timeframe'),
      given('session', ''),
      zoneOf(call, b),
      given('bars_back', 0),
      given('timeframe_bars_back', 0),
    ];
    return b.method('number', 'time', [newClock(b, call.version), closing, ...operands], { site: b.site });
  };

const barClose = ({ feed, bars, bar }: Context) => feed.periods.closeOf(bars.timeAt(bar));

/** The last trading day of the bar, at midnight UTC. */
const tradingDay = (context: Context) =>
  context.calendar.tradingDay(context.timeframe.intraday ? context.bars.timeAt(context.bar) : barClose(context) - 1) *
  DAY;

/** Whether a bar is before (-1), in (0) or after (1) the regular hours. */
function phase({ calendar, bars, timeframe }: Context, bar: number): number {
  const time = bars.timeAt(bar);
  const day = calendar.tradingDay(time);
  return !timeframe.intraday ? 0 : time < calendar.dayOpen(day) ? -1 : Number(time >= calendar.dayClose(day));
}

/** Whether the bar is the first (-1) or last (1) of its trading day, or of that day's regular hours. */
const sessionEdge = (direction: 1 | -1, regular: boolean) =>
  current('scalar', (context) => {
    const { calendar, bars, bar } = context;
    if (regular && phase(context, bar) !== 0) return false;
    const day = calendar.tradingDay(bars.timeAt(bar));
    const neighbour = bars.timeAt(bar + direction);
    // At either end of the data, only the clock can tell.
    const onEdge = () =>
      direction < 0 ? bars.timeAt(bar) <= calendar.dayOpen(day) : barClose(context) === calendar.dayClose(day);
    if (Number.isNaN(neighbour)) return !context.timeframe.intraday || onEdge();
    return calendar.tradingDay(neighbour) !== day || (regular && phase(context, bar + direction) !== 0);
  });

/** The shortest timeframe that is at least this long. */
function fromSeconds(seconds: number): string {
  if (Number.isNaN(seconds)) return '';
  const short = [1, 5, 10, 15, 30, 45].find((count) => seconds <= count);
  if (short) return `${short}S`;
  if (seconds < 86_400 - 59) return String(Math.ceil(seconds / 60));
  const exact = (['M', 'W'] as const).map((unit) => timeframeOf(unit, seconds / timeframeOf(unit, 1).seconds));
  const days = Math.ceil(seconds / 86_400);
  return days > 365 ? '12M' : (exact.find(({ count }) => Number.isInteger(count))?.text ?? `${days}D`);
}

/** Before v6 a single day, week or month has no count. */
const periodName = (timeframeFor: (context: Context) => Timeframe) => {
  const withCount = fixed('scalar', (context) => timeframeFor(context).text);
  const bare = fixed('scalar', (context) => timeframeFor(context).text.replace(/^1(?=[DWM])/, ''));
  return (b: Builder, version: number) => (version >= 6 ? withCount : bare)(b, version);
};

const UNIT_FLAGS = { isticks: 'T', isseconds: 'S', isminutes: '', isdaily: 'D', isweekly: 'W', ismonthly: 'M' };

export const periods: Family = {
  functions: {
    time: periodTime(false),
    time_close: periodTime(true),
    'timeframe.change': (call, b) => periodChanged(b, call.get('timeframe')),
    'timeframe.in_seconds': fallible(
      '$ timeframe',
      (context: Context, text: string) => timeframeIn(context, text).seconds,
    ),
    'timeframe.from_seconds': pure('seconds', fromSeconds),
  },
  variables: {
    time_close: perBar((b) => b.invoke('number', barClose, [CONTEXT])),
    time_tradingday: perBar((b) => b.invoke('number', tradingDay, [CONTEXT])),
    'session.ispremarket': (b) => b.compare('less', b.invoke('number', phase, [CONTEXT, BAR]), 0),
    'session.ismarket': (b) => b.compare('equal', b.invoke('number', phase, [CONTEXT, BAR]), 0),
    'session.ispostmarket': (b) => b.compare('less', 0, b.invoke('number', phase, [CONTEXT, BAR])),
    'session.isfirstbar': sessionEdge(-1, false),
    'session.isfirstbar_regular': sessionEdge(-1, true),
    'session.islastbar': sessionEdge(1, false),
    'session.islastbar_regular': sessionEdge(1, true),
    'timeframe.period': periodName(({ timeframe }) => timeframe),
    'timeframe.main_period': periodName(({ environment }) => environment.feeds.chart.timeframe),
    'timeframe.multiplier': fixed('number', ({ timeframe }) => timeframe.count),
    'timeframe.isintraday': fixed('scalar', ({ timeframe }) => timeframe.intraday),
    'timeframe.isdwm': fixed('scalar', ({ timeframe }) => !timeframe.intraday),
    ...Object.fromEntries(
      Object.entries(UNIT_FLAGS).map(([name, unit]) => [
        `timeframe.${name}`,
        fixed('scalar', ({ timeframe }) => timeframe.unit === unit),
      ]),
    ),
  },
};
