import type { Context } from '../../run/context.ts';
import type { PlotSpec } from '../plots.ts';
import { Backlog } from './backlog.ts';
import { fillPlaceholders } from './placeholders.ts';

interface Notice {
  /** The index of its bar, and the time at which that opens. */
  readonly bar: number;
  readonly time: number;
  /** Whether the bar arrived live. TradingView fires alerts only then; the others are what history would have fired. */
  readonly live: boolean;
  readonly message: string;
}

export type AlertFrequency = 'all' | 'once_per_bar' | 'once_per_bar_close';

export interface Alert extends Notice {
  readonly source: 'alert' | 'alertcondition' | 'order_fill';
  /** That of an `alertcondition`, the id of an order, or "". */
  readonly title: string;
  /** An `alertcondition` fires when a bar closes on which it holds. */
  readonly frequency: AlertFrequency;
}

export interface Log extends Notice {
  readonly level: 'info' | 'warning' | 'error';
}

/** Alerts and logs, oldest first. */
export interface Messages {
  readonly alerts: readonly Alert[];
  readonly logs: readonly Log[];
}

/** A number of alerts and one of logs. */
export type Tally = Readonly<Record<keyof Messages, number>>;

/** An alert as it fired. Most are dropped unread, so placeholders are filled in only when it is read. */
interface Fired extends Alert {
  /** The clock's time on a live bar, and NaN on history. */
  readonly now: number;
}

/** The alerts and logs of a run. */
export class Notices {
  private readonly alerts = new Backlog<Fired>();
  private readonly logs = new Backlog<Log>();

  constructor(private readonly context: Context) {}

  get total(): Tally {
    return { alerts: this.alerts.total, logs: this.logs.total };
  }

  get dropped(): Tally {
    return { alerts: this.alerts.dropped, logs: this.logs.dropped };
  }

  alert(source: Alert['source'], title: string, message: string, frequency: AlertFrequency): void {
    const { bar, bars, realtime: live } = this.context;
    const now = live ? Date.now() : Number.NaN;
    this.alerts.add({ source, title, message, frequency, bar, time: bars.timeAt(bar), live, now });
  }

  log(level: Log['level'], message: string): void {
    const { bar, bars, realtime: live } = this.context;
    this.logs.add({ level, message, bar, time: bars.timeAt(bar), live });
  }

  /** Those that came after the first few. */
  after(seen: Tally, plots: readonly PlotSpec[], chartBar: (bar: number) => number): Messages {
    const { context } = this;
    const alerts = this.alerts.after(seen.alerts).map(({ now, ...alert }) => {
      const { bar, source, message, time } = alert;
      const filled =
        source !== 'alert' && message.includes('{{')
          ? fillPlaceholders(message, { context, plots, bar, now: now || context.feed.periods.closeOf(time) || time })
          : message;
      return { ...alert, message: filled, bar: chartBar(bar) };
    });
    return { alerts, logs: this.logs.after(seen.logs).map((log) => ({ ...log, bar: chartBar(log.bar) })) };
  }
}
