import { appendFileSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'libsql';
import type { Letter } from './letters.ts';
import type { ScriptRecord } from './schemas.ts';

/** SQLite's `user_version`. It covers the JSON and the bars in the tables too. */
const SCHEMA_VERSION = 1;

const SCHEMA = `
  CREATE TABLE scripts (id TEXT PRIMARY KEY, record TEXT NOT NULL, cron TEXT NOT NULL, enabled INTEGER NOT NULL,
    wake_at INTEGER NOT NULL, updated_at INTEGER NOT NULL);
  CREATE TABLE bars (script_id TEXT PRIMARY KEY REFERENCES scripts ON DELETE CASCADE, columns BLOB NOT NULL);
  CREATE TABLE runs (seq INTEGER PRIMARY KEY, script_id TEXT NOT NULL REFERENCES scripts ON DELETE CASCADE, entry TEXT NOT NULL);
  CREATE INDEX runs_by_script ON runs (script_id, seq);
  CREATE TABLE outbox (seq INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL, script_id TEXT NOT NULL, url TEXT NOT NULL,
    secret TEXT, body TEXT NOT NULL, created_at INTEGER NOT NULL, attempts INTEGER NOT NULL DEFAULT 0,
    retry_at INTEGER NOT NULL DEFAULT 0, failed INTEGER NOT NULL DEFAULT 0, last_error TEXT, UNIQUE (script_id, id));
  CREATE INDEX outbox_in_order ON outbox (failed, script_id, seq);
  PRAGMA user_version = ${SCHEMA_VERSION};`;

const RUNS_KEPT = 100;

const freshCron = (id: string) => ({
  script_id: id,
  armed_at: Date.now(),
  live_after: null as number | null,
  last_bar_time: null as number | null,
  last_run_at: null as number | null,
  last_status: null as string | null,
  last_error: null as string | null,
  last_alerts: 0,
  last_events: 0,
  consecutive_errors: 0,
  next_due_at: 0,
  /** After a failure, or a look that found no new bar. */
  retry_at: 0,
  last_forward_status: null as string | null,
});

export type Cron = ReturnType<typeof freshCron>;
export type Deployed = { readonly record: ScriptRecord; readonly cron: Cron; readonly updated_at: number };
export type Address = { readonly url: string; readonly secret: string | null };

export interface Pending extends Letter, Address {
  readonly seq: number;
  readonly script_id: string;
  readonly created_at: number;
  readonly attempts: number;
}

type Value = string | number | null | Buffer;

const marketKey = ({ symbol, timeframe, data_source, data_options: { exchange, seed } }: ScriptRecord) =>
  JSON.stringify([symbol, timeframe, data_source, exchange, seed]);

/** A runner's SQLite file. Each change is on disk when its method returns. */
export class Store {
  private readonly db: Database.Database;
  private readonly statements = new Map<string, Database.Statement>();

  constructor(path: string) {
    // It holds keys and webhook addresses.
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    appendFileSync(path, '', { mode: 0o600 });
    this.db = new Database(path);
    try {
      // The lock keeps a second server from sending every alert again.
      this.db.exec('PRAGMA locking_mode = EXCLUSIVE');
      const [{ user_version: version } = {}] = this.all<{ user_version?: number }>('PRAGMA user_version');
      if (version !== SCHEMA_VERSION && this.all('SELECT 1 FROM sqlite_master').length > 0) {
        throw new Error(`its schema has version ${version}, and this program reads ${SCHEMA_VERSION}`);
      }
      this.db.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON');
      this.db.exec(`BEGIN EXCLUSIVE; ${version ? '' : SCHEMA} COMMIT`);
    } catch (error) {
      this.db.close();
      throw new Error(
        `Cannot use ${path}: ${(error as Error).message.replace('database is locked', 'another runner has it open')}.`,
      );
    }
  }

  private statement(sql: string): Database.Statement {
    const statement = this.statements.get(sql) ?? this.db.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }

  private all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.statement(sql).all(values) as Row[];
  }

  private run(sql: string, ...values: Value[]): number {
    return this.statement(sql).run(values).changes;
  }

  private atomically<Result>(change: () => Result): Result {
    return this.db.transaction(change)();
  }

  private select(where: string, ...values: Value[]): Deployed[] {
    return this.all<{ record: string; cron: string; updated_at: number }>(
      `SELECT * FROM scripts WHERE ${where} ORDER BY id`,
      ...values,
    ).map(({ record, cron, updated_at }) => ({ record: JSON.parse(record), cron: JSON.parse(cron), updated_at }));
  }

  scripts(): Deployed[] {
    return this.select('1');
  }

  script(id: string): Deployed | undefined {
    return this.select('id = ?', id)[0];
  }

  due(now: number): string[] {
    return this.all<{ id: string }>('SELECT id FROM scripts WHERE enabled AND wake_at <= ?', now).map(({ id }) => id);
  }

  /** A running script keeps its place on the same market. Any other starts from now. Waiting alerts go to `address`. */
  deploy(record: ScriptRecord, address?: Address): void {
    const { id, enabled } = record;
    this.atomically(() => {
      const old = this.script(id);
      const continues = old && (old.record.enabled || !enabled) && marketKey(old.record) === marketKey(record);
      const cron = continues ? { ...old.cron, retry_at: 0, consecutive_errors: 0 } : freshCron(id);
      if (!continues) this.run('DELETE FROM bars WHERE script_id = ?', id);
      this.run(
        `INSERT INTO scripts VALUES (?1, ?2, ?3, ?4, ?5, ?6)
         ON CONFLICT DO UPDATE SET record = ?2, cron = ?3, enabled = ?4, wake_at = ?5, updated_at = ?6`,
        ...[id, JSON.stringify(record), JSON.stringify(cron), Number(enabled), cron.next_due_at],
        Math.max(Date.now(), (old?.updated_at ?? 0) + 1),
      );
      if (address)
        this.run(
          'UPDATE outbox SET url = ?, secret = ?, retry_at = 0 WHERE script_id = ?',
          address.url,
          address.secret,
          id,
        );
    });
  }

  /** With its history and its unsent alerts. */
  delete(id: string): boolean {
    return this.atomically(() => {
      this.run('DELETE FROM outbox WHERE script_id = ?', id);
      return this.run('DELETE FROM scripts WHERE id = ?', id) > 0;
    });
  }

  bars(id: string): Float64Array | undefined {
    const [row] = this.all<{ columns: ArrayBuffer }>('SELECT columns FROM bars WHERE script_id = ?', id);
    return row && new Float64Array(new Uint8Array(row.columns).slice().buffer);
  }

  private updateCron(id: string, change: Partial<Cron>): void {
    const old = this.script(id)?.cron;
    const cron = old && { ...old, ...change };
    if (cron)
      this.run(
        'UPDATE scripts SET cron = ?, wake_at = ? WHERE id = ?',
        JSON.stringify(cron),
        Math.max(cron.next_due_at, cron.retry_at),
        id,
      );
  }

  /** Stores all of a tick or none of it, so that no bar counts as seen without its alerts. */
  commit(
    id: string,
    tick: {
      cron: Partial<Cron>;
      entry?: object;
      bars?: Float64Array;
      letters?: readonly Letter[];
      address?: Address | undefined;
    },
  ): void {
    const { cron, entry, bars, letters = [], address } = tick;
    this.atomically(() => {
      this.updateCron(id, cron);
      if (bars)
        this.run('REPLACE INTO bars VALUES (?, ?)', id, Buffer.from(bars.buffer, bars.byteOffset, bars.byteLength));
      if (address) {
        const sql =
          'INSERT OR IGNORE INTO outbox (id, script_id, url, secret, body, created_at) VALUES (?, ?, ?, ?, ?, ?)';
        for (const letter of letters)
          this.run(sql, letter.id, id, address.url, address.secret, letter.body, Date.now());
      }
      if (!entry) return;
      this.run('INSERT INTO runs (script_id, entry) VALUES (?, ?)', id, JSON.stringify(entry));
      const oldest = `SELECT seq FROM runs WHERE script_id = ?1 ORDER BY seq DESC LIMIT 1 OFFSET ${RUNS_KEPT}`;
      this.run(`DELETE FROM runs WHERE script_id = ?1 AND seq <= (${oldest})`, id);
    });
  }

  history(id: string, limit: number): object[] {
    const sql = "SELECT entry FROM runs WHERE ?1 IN ('', script_id) ORDER BY seq DESC LIMIT ?2";
    return this.all<{ entry: string }>(sql, id, limit).map(({ entry }) => JSON.parse(entry));
  }

  /** The senders whose oldest waiting letter may go now. */
  senders(now: number): string[] {
    const sql =
      'SELECT script_id, retry_at, MIN(seq) FROM outbox WHERE failed = 0 GROUP BY script_id HAVING retry_at <= ?';
    return this.all<Pending>(sql, now).map(({ script_id }) => script_id);
  }

  /** A sender's oldest waiting letter, if it may go now. */
  next(sender: string, now: number): Pending | undefined {
    const sql =
      'SELECT * FROM (SELECT * FROM outbox WHERE failed = 0 AND script_id = ? ORDER BY seq LIMIT 1) WHERE retry_at <= ?';
    return this.all<Pending>(sql, sender, now)[0];
  }

  /** Records an attempt. A failure without `retryAt` sets the letter aside. */
  attempted({ seq, script_id }: Pending, failure?: { error: string; retryAt: number | undefined }): void {
    this.atomically(() => {
      const sql = 'UPDATE outbox SET attempts = attempts + 1, last_error = ?, retry_at = ?, failed = ? WHERE seq = ?';
      if (failure) this.run(sql, failure.error, failure.retryAt ?? 0, Number(!failure.retryAt), seq);
      else this.run('DELETE FROM outbox WHERE seq = ?', seq);
      this.updateCron(script_id, { last_forward_status: failure?.error ?? 'delivered' });
    });
  }

  /** The letters that have not been delivered. */
  outbox(id: string, limit: number): { id: string; last_error: string | null }[] {
    const columns =
      "id, script_id, IIF(failed, 'failed', 'waiting') AS state, attempts, created_at, retry_at, last_error";
    return this.all(`SELECT ${columns} FROM outbox WHERE ?1 IN ('', script_id) ORDER BY seq LIMIT ?2`, id, limit);
  }

  retry(id: string): number {
    return this.run(
      "UPDATE outbox SET failed = 0, attempts = 0, retry_at = 0, created_at = ?2 WHERE ?1 IN ('', script_id)",
      id,
      Date.now(),
    );
  }

  close(): void {
    this.db.close();
  }
}
