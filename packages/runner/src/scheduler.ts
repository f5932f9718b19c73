import type { JobRunner } from '@pyne/jobs';
import { readTimeframe } from '@pyne/runtime';
import type { Advance } from './advance.ts';
import type { Courier } from './courier.ts';
import { messageOf } from './errors.ts';
import type { ScriptRecord } from './schemas.ts';
import type { Settings } from './settings.ts';
import type { Address, Deployed, Store } from './store.ts';
import type { RunnerJobs } from './worker.ts';

/** For fetching, and for the script's two passes. */
const JOB_SECONDS = 180;
const MINUTE = 60_000;

/** A provider may need a moment to finish a bar. */
const SETTLE_MS = 1000;

export interface TickJob {
  readonly script_id: string;
  readonly status: 'ok' | 'skipped' | 'error';
  readonly reason?: string;
}

export const addressOf = (
  { forward_alerts, webhook_url, webhook_secret }: ScriptRecord,
  settings: Settings,
): Address | undefined => {
  const url = webhook_url || settings.webhookUrl;
  return forward_alerts && url ? { url, secret: webhook_secret || settings.webhookSecret || null } : undefined;
};

/** Runs each script when a bar of its market has closed. */
export class Scheduler {
  private readonly running = new Map<string, Promise<TickJob>>();
  private stopped = false;

  constructor(
    private readonly store: Store,
    private readonly jobs: JobRunner<RunnerJobs>,
    private readonly courier: Courier,
    private readonly settings: Settings,
  ) {}

  /** Starts the scripts that are due. A slow one keeps no other waiting. */
  wake(): void {
    for (const id of this.store.due(Date.now() - Math.min(SETTLE_MS, this.settings.pollMs))) {
      if (!this.running.has(id)) this.tick(id).catch(console.error);
    }
  }

  /** Runs a script now, after any run of it that is under way. `force` passes over the waits, but repeats no alert. */
  tick(id: string, force = false): Promise<TickJob> {
    const run = () => this.run(id, force);
    const job: Promise<TickJob> = (this.running.get(id) ?? Promise.resolve()).then(run, run).finally(() => {
      if (this.running.get(id) === job) this.running.delete(id);
    });
    this.running.set(id, job);
    return job;
  }

  private async run(id: string, force: boolean): Promise<TickJob> {
    const { store } = this;
    const script = this.stopped ? undefined : store.script(id);
    const about = { script_id: id, symbol: script?.record.symbol, last_bar_time: script?.cron.last_bar_time };
    const skip = (reason: string) => ({ ...about, status: 'skipped', reason }) as const;
    if (!script?.record.enabled) return skip('disabled');
    const { record, cron } = script;
    if (!force && cron.consecutive_errors > 0 && Date.now() < cron.retry_at) return skip('backoff');
    if (!force && Date.now() < cron.next_due_at) return skip('not_due');
    const position = { record, bars: store.bars(id), armedAt: cron.armed_at, liveAfter: cron.live_after, force };
    const advance = await this.jobs
      .run('advance', position, { timeoutSeconds: JOB_SECONDS })
      .catch((error): Advance => ({ status: 'error', reason: messageOf(error), error: messageOf(error) }));
    // What was deployed, disabled or deleted meanwhile must not get this outcome.
    if (this.stopped || store.script(id)?.updated_at !== script.updated_at) return skip('changed');
    return { ...about, ...this.record(script, advance) };
  }

  private record({ record, cron }: Deployed, advance: Advance): Omit<TickJob, 'script_id'> {
    const { store, settings } = this;
    const { id } = record;
    const now = Date.now();
    const ran = { last_run_at: now, last_status: advance.status };
    if (advance.status === 'error') {
      const wait = Math.min(30 * MINUTE, 5 * settings.pollMs * 2 ** cron.consecutive_errors);
      const failing = {
        last_error: advance.error,
        consecutive_errors: cron.consecutive_errors + 1,
        retry_at: now + wait,
      };
      store.commit(id, { cron: { ...ran, ...failing }, entry: { ts: now, script_id: id, ...advance } });
      return advance;
    }
    const sound = { last_error: null, consecutive_errors: 0 };
    if (advance.status === 'skipped') {
      // The bar is late or the market is closed, so it is asked for less and less often.
      const late = now - Math.max(cron.next_due_at, cron.last_run_at ?? cron.armed_at);
      const longest = Math.min(60 * MINUTE, readTimeframe(record.timeframe).seconds * 250);
      store.commit(id, { cron: { ...sound, retry_at: now + Math.min(longest, late / 2) } });
      return advance;
    }
    const { bars, letters, liveAfter, lastBarTime, nextDueAt, ...shown } = advance;
    const address = addressOf(record, settings);
    const job = { ...shown, last_bar_time: lastBarTime, alert_forward: address ? { queued: letters.length } : null };
    const place = { live_after: liveAfter, last_bar_time: lastBarTime, next_due_at: nextDueAt, retry_at: 0 };
    const entry = { ts: now, script_id: id, ...job, forward_status: address && letters.length > 0 ? 'queued' : null };
    store.commit(id, {
      cron: { ...ran, ...sound, ...place, last_alerts: shown.alerts, last_events: shown.events },
      entry,
      bars,
      letters,
      address,
    });
    this.courier.deliver(id).catch(console.error);
    return job;
  }

  /** Runs under way are dropped, and are made again after the next start. */
  stop(): void {
    this.stopped = true;
  }
}
