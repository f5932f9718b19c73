import type { BarStore } from '../market/bars.ts';
import type { Calendar } from '../market/calendar.ts';
import type { Feed } from '../market/feed.ts';
import type { Instrument } from '../market/symbol.ts';
import type { Timeframe } from '../market/timeframe.ts';
import { Columns } from './columns.ts';
import type { Environment } from './environment.ts';
import { Journal } from './journal.ts';
import type { Meter } from './meter.ts';
import type { Driver } from './session.ts';

/** A class of which a run has at most one instance, made when a script first needs it: drawings, alerts, the broker. */
export type Service<T> = new (context: Context) => T;

/** What the built-ins see of a run: the chart's, or that of one request. */
export class Context {
  /** The index of the bar being run. */
  bar = 0;
  /** Whether the bar arrived live, whether this is its first run, and whether it is closing. */
  realtime = false;
  isNew = true;
  confirmed = true;
  /** How many bars' worth of statements the interpreter has run in loops. It starts as a float, since it becomes one. */
  looped = -0;
  /** A strategy's broker. */
  driver: Driver | undefined = undefined;
  readonly symbol: Instrument;
  readonly timeframe: Timeframe;
  readonly bars: BarStore;
  readonly meter: Meter;
  readonly journal = new Journal();
  readonly columns = new Columns(this);
  private readonly services = new Map<Service<unknown>, unknown>();

  constructor(
    readonly environment: Environment,
    readonly feed: Feed,
    /** The requests that lead here, outermost first. The chart has none. */
    readonly path: readonly number[] = [],
  ) {
    this.symbol = feed.symbol;
    this.timeframe = feed.timeframe;
    this.bars = feed.bars;
    this.meter = environment.meter;
  }

  get calendar(): Calendar {
    return this.symbol.calendar;
  }

  service<T>(service: Service<T>): T {
    if (!this.services.has(service)) this.services.set(service, new service(this));
    return this.services.get(service) as T;
  }
}
