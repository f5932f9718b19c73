import type { Messages } from '../builtins/alerts/notices.ts';
import { type Bar, type BarStore, FIELDS, fieldOf } from '../market/bars.ts';
import { parseTicker, sameTicker } from '../market/ticker.ts';
import { readTimeframe } from '../market/timeframe.ts';
import { DataError } from './errors.ts';
import { failure } from './failure.ts';
import type { Failure, Result } from './result.ts';
import type { Run } from './run.ts';

/** What a script shows after a tick or a closed bar, with the alerts and logs of just that update. */
export interface Update extends Messages {
  readonly ok: true;
  readonly bar: number;
  /** By plot title, the value on this bar. */
  readonly values: Readonly<Record<string, number>>;
}

/** A script that has run its history and takes live bars. After a failure of the script it takes no more. */
export class LiveScript {
  readonly ok = true;
  private stopped: Failure | undefined;

  constructor(private readonly run: Run) {}

  /** Runs the open bar as it stands now. The next call undoes all of that but `varip`, logs and alerts. */
  tick(bar: Bar): Update | Failure {
    return this.update(bar, true);
  }

  /** Runs a bar for the last time, and commits it. */
  close(bar: Bar): Update | Failure {
    return this.update(bar, false);
  }

  /** Adds to, or changes the open bar of, one of the `feeds`. The script sees it on the chart's next update. */
  feed(
    { tickerid, timeframe }: { tickerid: string; timeframe?: string },
    bar: Bar,
    closed: boolean,
  ): { ok: true } | Failure {
    try {
      const wanted = timeframe && readTimeframe(timeframe).text;
      const [, ...others] = this.run.environment.feeds.supplied;
      const found = others.filter((each) => sameTicker(parseTicker(each.symbol.tickerid), parseTicker(tickerid)));
      const feed = found.find((each) => !wanted || each.timeframe.text === wanted);
      if (!feed)
        throw new DataError(`The script was not started with a feed for ${tickerid}${wanted ? ` on ${wanted}` : ''}.`);
      append(feed.bars, bar, !closed);
      return { ok: true };
    } catch (error) {
      return failure(error, 'data');
    }
  }

  /** The whole result so far. Its columns are the run's own, so later updates can change their last value. */
  result(): Result | Failure {
    return this.stopped ?? this.run.result();
  }

  private update(bar: Bar, forming: boolean): Update | Failure {
    if (this.stopped) return this.stopped;
    const { environment } = this.run;
    const { bars } = environment.feeds.chart;
    try {
      append(bars, bar, forming);
    } catch (error) {
      return failure(error, 'data');
    }
    environment.live = true;
    environment.revision++;
    const seen = this.run.tally();
    this.stopped = this.run.catchUp();
    return this.stopped ?? { ok: true, bar: bars.count - 1, values: this.run.lastValues(), ...this.run.messages(seen) };
  }
}

function append(bars: BarStore, bar: Bar, forming: boolean): void {
  const index = bars.closed;
  const [time = 0, open = 0, high = 0, low = 0, close = 0, volume = 0] = FIELDS.map((field) =>
    fieldOf(bar, field, index, 'the live bars'),
  );
  if (bars.forming && time !== bars.timeAt(index)) {
    throw new DataError(
      `The bar of time ${bars.timeAt(index)} is still open. Close it before sending the bar of time ${time}.`,
    );
  }
  if (index > 0 && !(time > bars.timeAt(index - 1)))
    throw new DataError(`The bar of time ${time} is not later than the last closed bar.`);
  bars.put(index, time, open, high, low, close, volume);
  bars.forming = forming;
}
