import type { Progress } from '@pyne/mcp-kit';

const WIDTH = 24;

/** Where standard error is a log and not a terminal, a line comes this often. */
const LOG_MS = 10_000;

const clock = (seconds: number): string => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

/** Shows on standard error how far some work has come, and how long the rest should take. */
export class ProgressBar {
  /** The first report, which may count resumed work that took no time. */
  private first: { time: number; progress: number } | undefined;
  private logged = Date.now();
  private shown = false;

  constructor(private readonly unit: string) {}

  readonly update = ({ progress, total = progress }: Progress): void => {
    const now = Date.now();
    this.first ??= { time: now, progress };
    const rate = (1000 * (progress - this.first.progress)) / (now - this.first.time);
    const left = rate > 0 ? `, ${clock(Math.ceil((total - progress) / rate))} left` : '';
    const text = `${progress} of ${total} ${this.unit}${left}`;
    if (process.stderr.isTTY) {
      const bar = '█'.repeat(Math.floor((WIDTH * progress) / total)).padEnd(WIDTH, '░');
      process.stderr.write(`\r${`${bar} ${text}`.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
      this.shown = true;
    } else if (now - this.logged >= LOG_MS) {
      this.logged = now;
      console.error(text);
    }
  };

  clear(): void {
    if (this.shown) process.stderr.write('\r\x1b[K');
  }
}
