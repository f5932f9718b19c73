import { PineError, TimeoutError } from './errors.ts';
import { collectGarbage, measureHeap } from './heap.ts';

/** Short passes of a loop, or elements handled by a built-in, between two looks at the clock. */
const FUEL = 20_000;

/** The same for the loops of generated code, in statements. */
export const LOOP_WORK = 20_000_000;

/** Without a timeout a run may take as long as its bars need, but no one bar may take longer than this. */
const BAR_SECONDS = 20;

/** Between two looks at the heap. A run that ends sooner never pays for one. */
const HEAP_MS = 10;

/** A field that starts as an integer and later takes a float has V8 throw away all the code that reads its object. */
const FLOAT_ZERO = -0;

const MB = 2 ** 20;

export interface Limits {
  /** The most that the whole run may take. Without it, only a single bar is limited, to 20 seconds. */
  readonly timeoutSeconds?: number | undefined;
  /** The most that the run may hold: its plots, history and windows and, under Node, what it adds to the heap. */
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
  /** In typed arrays, which lie outside the heap. */
  private bytes = FLOAT_ZERO;
  /** The least that the heap has held, which is not the run's, and how much more it held at the last look. */
  private heapFloor = Infinity;
  private heapBytes = FLOAT_ZERO;
  private heapSeen = this.started;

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
    this.site = site;
    this.check();
  }

  /** Stops a run that is past a limit. */
  check(): void {
    const { timeoutSeconds } = this.limits;
    const progress = this.running.bar;
    this.fuel = FUEL;
    this.loopWork = 0;
    if (timeoutSeconds === undefined && progress !== this.lastProgress) this.restart();
    this.lastProgress = progress;
    const now = Date.now();
    if (now - this.heapSeen >= HEAP_MS) this.checkMemory();
    if (now - this.started <= (timeoutSeconds ?? BAR_SECONDS) * 1000) return;
    throw new TimeoutError(
      timeoutSeconds === undefined
        ? `The script spent more than ${BAR_SECONDS} s on one bar. Look for a loop that does not end.`
        : `The script ran past its time limit of ${timeoutSeconds} s.`,
    );
  }

  /** The limit that the run is past, if any. The heap's own counts too, as V8 would crash at it. */
  private exceededLimit(): number | undefined {
    const { memoryLimitBytes = Infinity } = this.limits;
    const { used = 0, capacity = Infinity } = measureHeap() ?? {};
    this.heapSeen = Date.now();
    this.heapFloor = Math.min(this.heapFloor, used);
    this.heapBytes = used - this.heapFloor;
    if (this.bytes + this.heapBytes > memoryLimitBytes) return memoryLimitBytes;
    return used > capacity ? capacity : undefined;
  }

  private checkMemory(): void {
    if (this.exceededLimit() === undefined) return;
    if (this.bytes <= (this.limits.memoryLimitBytes ?? Infinity)) collectGarbage();
    const limit = this.exceededLimit();
    if (limit === undefined) return;
    throw new PineError(`The script needs more than its memory limit of ${Math.round(limit / MB)} MB.`);
  }

  /** A zeroed buffer, counted against the memory limit. */
  allocate(length: number): Float64Array {
    this.bytes += length * Float64Array.BYTES_PER_ELEMENT;
    if (this.bytes + this.heapBytes > (this.limits.memoryLimitBytes ?? Infinity)) this.checkMemory();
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
