import { randomUUID } from 'node:crypto';
import type * as v from 'valibot';
import { isUnavailable, YadeError } from './errors.ts';
import { Doorbell, subscribe } from './events.ts';
import type { BridgeEvent, ConsolePage, Execution, Health, Interruption, Task, TaskStatus } from './replies.ts';
import { hasEnded, healthSchema, replies } from './replies.ts';
import { Transport } from './transport.ts';

export interface ClientOptions {
  /** `http://localhost:9002` by default. */
  readonly url?: string;
  readonly token?: string;
  /** How long to wait for a reply; 10,000 by default. */
  readonly requestTimeoutMs?: number;
  /** The pause before the event stream is opened again; 500 by default. */
  readonly retryMs?: number;
}

export interface CallOptions {
  /** Stops the waiting. Code that was already sent goes on. */
  readonly signal?: AbortSignal;
}

export interface ExecuteOptions extends CallOptions {
  /** 10,000 by default. */
  readonly timeoutMs?: number;
  /** Output or a result beyond this size stays in a file on YADE's machine. */
  readonly maxBytes?: number;
}

export type TaskRequest = ({ readonly scriptPath: string } | { readonly code: string }) & {
  readonly description?: string;
  /** The script's `sys.argv[1:]`. */
  readonly args?: readonly string[];
  /** A task that must have completed, or this one is canceled. */
  readonly dependsOn?: string;
};

export interface StatusOptions extends CallOptions {
  readonly limit?: number;
  readonly skipNewest?: number;
  readonly filter?: string;
  /** Read forwards from an earlier `pagination.next_cursor`, or from 0. */
  readonly cursor?: number;
  readonly maxBytes?: number;
}

export interface WaitOptions extends StatusOptions {
  /** After this long, the status is returned although the task has not ended. No limit by default. */
  readonly timeoutMs?: number;
  /** Gets the status about once a second meanwhile. */
  readonly onStatus?: (status: TaskStatus) => void;
}

/** A snippet's reply can come this long after its own timeout. */
const EXECUTE_MARGIN_MS = 5000;
const STATUS_POLL_MS = 1000;
const LOG_POLL_MS = 200;
const LOG_PAGE_LINES = 5000;

/** A client of one bridge, ours or any that follows the plain protocol. Replies keep the protocol's field names. */
export class YadeClient {
  readonly #transport: Transport;
  readonly #timeoutMs: number;
  readonly #retryMs: number;
  readonly #id = randomUUID();

  constructor({ url = 'http://localhost:9002', token, requestTimeoutMs = 10_000, retryMs = 500 }: ClientOptions = {}) {
    this.#transport = new Transport(url, token);
    this.#timeoutMs = requestTimeoutMs;
    this.#retryMs = retryMs;
  }

  get url(): string {
    return this.#transport.url.origin;
  }

  #post<Command extends keyof typeof replies>(
    command: Command,
    fields: object,
    signal: AbortSignal | undefined,
    timeoutMs = this.#timeoutMs,
  ): Promise<v.InferOutput<(typeof replies)[Command]>> {
    const body = { request_id: randomUUID(), ...fields };
    return this.#transport.exchange({ path: command, body, timeoutMs, signal }, replies[command]);
  }

  health({ signal }: CallOptions = {}): Promise<Health> {
    return this.#transport.exchange({ path: 'health', timeoutMs: this.#timeoutMs, signal }, healthSchema);
  }

  /** Runs Python in YADE's `__main__`. An exception or a timeout throws a `YadeError` whose `data` has the output. */
  async executeCode(code: string, { timeoutMs = 10_000, maxBytes, signal }: ExecuteOptions = {}): Promise<Execution> {
    const fields = { code, timeout_ms: Math.ceil(timeoutMs), max_bytes: maxBytes };
    return (await this.#post('execute_code', fields, signal, Math.max(timeoutMs + EXECUTE_MARGIN_MS, this.#timeoutMs)))
      .data;
  }

  /** Queues a script. */
  async submitTask(request: TaskRequest, { signal }: CallOptions = {}): Promise<Task> {
    const { description, args, dependsOn } = request;
    const needs = { inline_scripts: 'code' in request, script_args: args?.length, task_dependencies: dependsOn };
    const needed = Object.entries(needs).flatMap(([name, used]) => (used ? [name] : []));
    // A plain bridge ignores fields that it does not know, and would run the task without them.
    const offered = needed.length > 0 ? (await this.health({ signal })).extensions : [];
    const missing = needed.find((name) => !offered.includes(name));
    if (missing) throw this.#unsupported(missing);
    const script = 'code' in request ? { code: request.code } : { script_path: request.scriptPath };
    return (await this.#post('execute_task', { ...script, description, args, depends_on: dependsOn }, signal)).data;
  }

  #unsupported(extension: string): YadeError {
    return new YadeError('unsupported', `The bridge at ${this.url} does not offer ${extension}.`, { extension });
  }

  /** Reads a task's state and a page of its log, by default the last 64 lines. */
  async taskStatus(taskId: string, options: StatusOptions = {}): Promise<TaskStatus> {
    const { limit, skipNewest, filter, cursor, maxBytes, signal } = options;
    const fields = {
      task_id: taskId,
      limit,
      skip_newest: skipNewest,
      filter_text: filter,
      cursor,
      max_bytes: maxBytes,
    };
    const { data } = await this.#post('check_task_status', fields, signal);
    if (cursor !== undefined && data.pagination.next_cursor === undefined) throw this.#unsupported('log_cursors');
    return data;
  }

  /** Lists tasks, newest first. A `limit` of 0 means all. */
  async listTasks({
    offset,
    limit,
    signal,
  }: CallOptions & { readonly offset?: number; readonly limit?: number } = {}): Promise<{
    tasks: Task[];
    total: number;
  }> {
    const { data, pagination } = await this.#post('list_tasks', { offset, limit }, signal);
    return { tasks: data, total: pagination.total_count };
  }

  /** Asks a task to stop. Only its status shows that it has. */
  async interruptTask(taskId: string, { signal }: CallOptions = {}): Promise<Interruption> {
    return (await this.#post('interrupt_task', { task_id: taskId }, signal)).data;
  }

  /** Reads the cells that a person has run at YADE's prompt since this client last asked. */
  async consoleHistory({ limit, signal }: CallOptions & { readonly limit?: number } = {}): Promise<ConsolePage> {
    return (await this.#post('console_history', { limit, client_id: this.#id }, signal)).data;
  }

  /** Calls `listener` with each event, reconnecting as needed, until the returned function is called. */
  subscribe(listener: (event: BridgeEvent) => void): () => void {
    const controller = new AbortController();
    void subscribe(this.#transport, this.#retryMs, listener, controller.signal);
    return () => controller.abort();
  }

  /** A doorbell that rings whenever a task's status may have changed. */
  #watch(taskId: string, signal: AbortSignal | undefined): { bell: Doorbell; stop(): void } {
    const bell = new Doorbell();
    const unsubscribe = this.subscribe((event) => {
      if (event.type === 'task_status_changed' ? event.task_id === taskId : event.type !== 'console_entry') bell.ring();
    });
    signal?.addEventListener('abort', bell.ring);
    const stop = (): void => {
      signal?.removeEventListener('abort', bell.ring);
      unsubscribe();
    };
    return { bell, stop };
  }

  /** Waits until a task has ended. A YADE that is too busy to answer is waited for; one that is gone is an error. */
  async waitForTask(taskId: string, options: WaitOptions = {}): Promise<TaskStatus> {
    const deadline = performance.now() + (options.timeoutMs ?? Number.POSITIVE_INFINITY);
    let watch: { bell: Doorbell; stop(): void } | undefined;
    try {
      for (;;) {
        const status = await this.taskStatus(taskId, options).catch((thrown) => {
          if (!isUnavailable(thrown, 'busy') || performance.now() >= deadline) throw thrown;
        });
        const left = deadline - performance.now();
        if (status && (hasEnded(status) || left <= 0)) return status;
        if (status) options.onStatus?.(status);
        watch ??= this.#watch(taskId, options.signal);
        await watch.bell.wait(Math.min(Math.max(left, 0), STATUS_POLL_MS));
      }
    } finally {
      watch?.stop();
    }
  }

  /** Yields each line of a task's log once, from the first, until the task has ended. */
  async *followLog(taskId: string, { signal }: CallOptions = {}): AsyncGenerator<string> {
    const hasCursors = (await this.health({ signal })).extensions.includes('log_cursors');
    const { bell, stop } = this.#watch(taskId, signal);
    try {
      for (let seen = 0; ; ) {
        const page = await (hasCursors
          ? this.#linesAfter(taskId, seen, signal)
          : this.#tailAfter(taskId, seen, signal));
        yield* page.lines;
        seen += page.lines.length;
        if (page.ended && !page.more) return;
        if (!page.more) await bell.wait(LOG_POLL_MS);
      }
    } finally {
      stop();
    }
  }

  async #linesAfter(taskId: string, cursor: number, signal: AbortSignal | undefined): Promise<NewLines> {
    const status = await this.taskStatus(taskId, { cursor, limit: LOG_PAGE_LINES, signal });
    return { lines: linesOf(status), ended: hasEnded(status), more: status.pagination.has_more === true };
  }

  /** The plain protocol counts only from the end, so this asks for more until the page reaches back far enough. */
  async #tailAfter(taskId: string, seen: number, signal: AbortSignal | undefined): Promise<NewLines> {
    for (let limit = LOG_PAGE_LINES; ; ) {
      const status = await this.taskStatus(taskId, { limit, signal });
      const unseen = status.pagination.total_lines - seen;
      if (unseen <= limit) {
        const lines = unseen > 0 ? linesOf(status).slice(-unseen) : [];
        // The last line of a running task may be half written.
        return { lines: hasEnded(status) ? lines : lines.slice(0, -1), ended: hasEnded(status), more: false };
      }
      limit = 2 * unseen;
    }
  }

  /** Closes the connections. The bridge goes on. */
  close(): void {
    this.#transport.close();
  }
}

interface NewLines {
  readonly lines: string[];
  readonly ended: boolean;
  readonly more: boolean;
}

const linesOf = ({ output, pagination }: TaskStatus): string[] =>
  pagination.line_range === '0-0' ? [] : output.split('\n');
