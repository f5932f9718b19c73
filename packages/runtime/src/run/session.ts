import type { Engine, Frame } from '../engines/engine.ts';
import type { Context } from './context.ts';
import { LOOP_WORK } from './meter.ts';

/** The most bars between two looks at the clock. Returning this often also lets V8 swap in the optimised loop. */
const RANGE = 512;

/** V8 starts to optimise a function, and takes up the result, only between calls. So the first ranges are short. */
const rangeFrom = (bar: number) => (bar < 64 ? 16 : bar < 4096 ? 64 : RANGE);

/** V8 optimises a loop sooner than other code, so its statements count this much more towards compiling. */
const LOOP_WEIGHT = 2.5;

/** What acts on each bar before the script does. */
export interface Driver {
  /** Whether it has the script run within a historical bar. */
  readonly reruns: boolean;
  /** Whether the script runs on the ticks of a live bar, or only on its close. */
  readonly runsOnTicks: boolean;
  /** Acts on the bar as it stands. `rerun` runs the script on it without closing it. */
  trade(rerun: () => void): void;
}

/** Runs a program over the bars of a context: closed bars for good, and an open bar in a way that can be undone. */
export class Session {
  /** How many bars are committed. */
  done = 0;
  private engine: Engine;
  private frame: Frame;
  /** The frame as of the last closed bar, while a tick stands. */
  private saved: Frame | undefined;

  constructor(readonly context: Context) {
    this.engine = context.environment.engines.engineFor(context.path);
    context.feed.sync();
    this.frame = this.engine.layout.newFrame(context);
    this.engine.setup(this.frame.numbers, this.frame.values);
    this.engine.resume?.(this.frame.numbers, this.frame.values);
  }

  /** Runs the bars that the feed has gained, the last as a tick if it is still open. */
  catchUp(afterRange?: (done: number) => void): void {
    const { context } = this;
    const { bars, feed, environment, meter, driver } = context;
    feed.sync();
    const outer = meter.follow(context);
    // History runs in long ranges, unless the broker has the script run again within a bar.
    const history = this.done === 0 && !this.saved ? Math.min(bars.history, bars.closed) : 0;
    let range = RANGE;
    while (range > 1 && range * this.engine.barCost > LOOP_WORK) range /= 2;
    let entered: Engine | undefined;
    while (this.done < bars.closed) {
      const alone = this.done >= history || driver?.reruns;
      if (alone) this.beginBar(environment.live, true);
      // Nothing that `enter` finds changes within the history.
      if (alone || entered !== this.engine) entered = this.enter();
      this.advance(alone ? this.done + 1 : Math.min(history, this.done + Math.min(range, rangeFrom(this.done))));
      if (context.looped > 0 && this.done < history) this.reconsider(history);
      if (this.done % range === 0 && this.done < bars.closed) meter.check();
      if (this.done % RANGE === 0 || this.done === history) afterRange?.(this.done);
    }
    if (bars.forming) {
      this.beginBar(environment.live, !environment.live);
      if (!driver || driver.runsOnTicks || !environment.live) this.tick();
      else if (!this.saved) context.columns.blank(this.done);
    }
    meter.follow(outer);
  }

  /** How much work the loops are shows only as they run. If it is enough, generated code takes over. */
  private reconsider(history: number): void {
    const { context, done, engine } = this;
    const ahead = (history - done) * (1 + (LOOP_WEIGHT * context.looped) / done);
    const faster = context.environment.engines.faster(context.path, ahead);
    if (!faster) return;
    context.looped = 0;
    this.frame = faster.layout.adopt(engine.layout, this.frame);
    this.engine = faster;
    faster.resume?.(this.frame.numbers, this.frame.values);
  }

  private beginBar(realtime: boolean, confirmed: boolean): void {
    const { context } = this;
    context.bar = this.done;
    context.realtime = realtime;
    context.isNew = !realtime || !this.saved;
    context.confirmed = !realtime;
    context.driver?.trade(() => this.tick());
    context.confirmed = confirmed;
  }

  /** Goes back to the last closed bar, and readies the engine for the next. */
  private enter(): Engine {
    this.rollBack();
    this.engine.enter(this.frame.numbers, this.frame.values);
    return this.engine;
  }

  /** Runs and commits the bars up to, not including, `to`. */
  private advance(to: number): void {
    this.engine.run(this.frame.numbers, this.frame.values, this.done, to, true);
    this.done = to;
  }

  /** Runs the next bar without closing it. What it did stands until the bar runs again. */
  private tick(): void {
    this.rollBack();
    const { numbers, values } = this.frame;
    this.saved = { numbers: numbers.slice(), values: values.slice() };
    this.context.journal.open = 1;
    this.engine.enter(numbers, values);
    this.engine.run(numbers, values, this.done, this.done + 1, false);
  }

  private rollBack(): void {
    if (!this.saved) return;
    this.context.journal.rollBack();
    this.frame = this.engine.layout.rewind(this.frame, this.saved);
    this.saved = undefined;
  }
}
