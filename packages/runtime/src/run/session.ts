import type { Engine, Frame } from '../engines/engine.ts';
import type { Context } from './context.ts';

/** Bars between two looks at the clock. Returning this often also lets V8 swap in the optimised loop. */
const RANGE = 512;

/** Runs a program over the bars of a context: closed bars for good, and an open bar in a way that can be undone. */
export class Session {
  /** How many bars are committed. */
  done = 0;
  private frame: Frame;
  /** The frame as of the last closed bar, while a tick stands. */
  private saved: Frame | undefined;

  constructor(
    readonly context: Context,
    private readonly engine: Engine,
  ) {
    context.feed.sync();
    this.frame = engine.layout.newFrame(context);
    engine.setup(this.frame.numbers, this.frame.values);
  }

  /** Runs the bars that the feed has gained, the last as a tick if it is still open. */
  catchUp(afterRange?: (done: number) => void): void {
    const { context } = this;
    const { bars, feed, environment } = context;
    feed.sync();
    const outer = context.meter.follow(context);
    const at = (confirmed: boolean) => {
      context.realtime = environment.live;
      context.isNew = !this.saved;
      context.confirmed = confirmed || !environment.live;
    };
    if (this.done === 0 && !this.saved) this.advance(Math.min(bars.history, bars.closed), afterRange);
    while (this.done < bars.closed) {
      at(true);
      this.advance(this.done + 1);
    }
    at(false);
    if (bars.forming) this.tick();
    context.meter.follow(outer);
  }

  /** Runs and commits the bars up to, not including, `to`. */
  private advance(to: number, afterRange?: (done: number) => void): void {
    this.rollBack();
    const { numbers, values } = this.frame;
    this.engine.enter(numbers, values);
    while (this.done < to) {
      const end = Math.min(to, this.done + RANGE);
      this.engine.run(numbers, values, this.done, end, true);
      this.done = end;
      if (end < to) this.context.meter.checkTime();
      afterRange?.(end);
    }
  }

  /** Runs the next bar without closing it. What it did stands until the bar runs again. */
  private tick(): void {
    this.rollBack();
    const { numbers, values } = this.frame;
    this.saved = { numbers: numbers.slice(), values: values.slice() };
    this.context.journal.open = true;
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
