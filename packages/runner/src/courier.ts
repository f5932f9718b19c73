import { messageOf } from './errors.ts';
import type { Pending, Store } from './store.ts';
import { post, type WebhookPolicy } from './webhook.ts';

const LONGEST_WAIT_MS = 5 * 60_000;

/** After this long, or after this many refusals of its content, a letter is set aside so that later ones can go. */
const PATIENCE_MS = 24 * 3_600_000;
const REFUSALS = 5;
const BAD_CONTENT = [400, 413, 422];

/** Delivers the outbox: each script's letters in order, and each at least once. */
export class Courier {
  private readonly rounds = new Map<string, Promise<void>>();
  private stopped = false;

  constructor(
    private readonly store: Store,
    private readonly policy: WebhookPolicy,
  ) {}

  /** Sends whatever may go now. */
  wake(): void {
    for (const sender of this.store.senders(Date.now())) this.deliver(sender).catch(console.error);
  }

  /** Ends when a sender has no more letters, or one of them has to wait. */
  deliver(sender: string): Promise<void> {
    const round = this.rounds.get(sender) ?? this.drain(sender).finally(() => this.rounds.delete(sender));
    this.rounds.set(sender, round);
    return round;
  }

  private async drain(sender: string): Promise<void> {
    while (!this.stopped) {
      const letter = this.store.next(sender, Date.now());
      if (!letter) return;
      await this.send(letter);
    }
  }

  private async send(letter: Pending): Promise<void> {
    const status = await post(letter, this.policy).catch((error: Error) =>
      error.name === 'AbortError' ? 'No answer in time' : messageOf(error),
    );
    if (typeof status === 'number' && status >= 200 && status < 300) return this.store.attempted(letter);
    const { attempts, created_at } = letter;
    const now = Date.now();
    const hopeless =
      attempts + 1 >= REFUSALS && (now - created_at > PATIENCE_MS || BAD_CONTENT.includes(Number(status)));
    const error = typeof status === 'number' ? `HTTP ${status}` : status || 'No connection';
    this.store.attempted(letter, {
      error,
      retryAt: hopeless ? undefined : now + Math.min(LONGEST_WAIT_MS, 1000 * 2 ** attempts),
    });
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await Promise.allSettled(this.rounds.values());
  }
}
