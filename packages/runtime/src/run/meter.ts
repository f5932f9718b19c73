import { PineError, TimeoutError } from './errors.ts';

/** Loop passes, or elements handled by a built-in, between two looks at the clock. */
const FUEL = 20_000;

/** The same for the loops of generated code, in statements. */
export const LOOP_WORK = 20_000_000;

/** Without a timeout a run may take as long as its bars need, but no one bar may take longer than this. */
const BAR_SECONDS = 20;

export interface Limits {
  /** The most that the whole run may take. Without it, only a single bar is limited, to 20 seconds. */
  readonly timeoutSeconds?: number | undefined;
  /** The most that the run may allocate for plots, history and windows, which a heap limit does not cover. */
  readonly memoryLimitBytes?: number | undefined;
}

/** Holds a run, with all its requests, to its limits of time and memory. */
export class Meter {
  /** The offset in the source of what is running. */
  site = 0;
  fuel = FUEL;
  loopWork = 0;
  private running = { bar: 0 };
  private started = Date.now();
  private lastProgress = -1;
  private bytes = 0;

  constructor(private readonly limits: Limits) {}

  /** Starts the clock again, for the next live update. */
  restart(): void {
    this.started = Date.now();
  }

  /** Watches the bars of another context from now on, and returns the one before. */
  follow(context: { bar: number }): { bar: number } {
    const outer = this.running;
    this.running = context;
    return outer;
  }

  /** Accounts for work that is not a loop of the script. */
  spend(work: number): void {
    this.fuel -= work;
    if (this.fuel < 0) this.refuel(this.site);
  }

  refuel(site: number): void {
    this.fuel = FUEL;
    this.site = site;
    this.checkTime();
  }

  checkTime(): void {
    const { timeoutSeconds } = this.limits;
    const progress = this.running.bar;
    this.loopWork = 0;
    if (timeoutSeconds === undefined && progress !== this.lastProgress) this.restart();
    this.lastProgress = progress;
    if (Date.now() - this.started <= (timeoutSeconds ?? BAR_SECONDS) * 1000) return;
    throw new TimeoutError(
      timeoutSeconds === undefined
        ? `The script spent more than ${BAR_SECONDS} s on one bar. Look for a loop that does not end.`
        : `The script ran past its time limit of ${timeoutSeconds} s.`,
    );
  }

  /** A zeroed buffer, counted against the memory limit. */
  allocate(length: number): Float64Array {
    const { memoryLimitBytes = Infinity } = this.limits;
    this.bytes += length * Float64Array.BYTES_PER_ELEMENT;
    if (this.bytes > memoryLimitBytes) {
      throw new PineError(
        `The script needs more than its memory limit of ${Math.round(memoryLimitBytes / 2 ** 20)} MB.`,
      );
    }
    return new Float64Array(length);
  }

  /** A longer buffer with the same contents, to replace the old one. */
  grow(buffer: Float64Array, length: number): Float64Array {
    this.bytes -= buffer.byteLength;
    const grown = this.allocate(length);
    grown.set(buffer);
    return grown;
  }
}
