import * as http from 'node:http';
import * as https from 'node:https';
import * as v from 'valibot';
import { unavailable, YadeError } from './errors.ts';
import { failureReply, parsePythonJson } from './replies.ts';

export interface Exchange {
  readonly path: string;
  readonly body?: object;
  readonly timeoutMs: number;
  readonly signal?: AbortSignal;
}

const NEVER_CONNECTED = new Set([
  'ECONNREFUSED',
  'ENOTFOUND',
  'EAI_AGAIN',
  'EHOSTUNREACH',
  'ENETUNREACH',
  'EADDRNOTAVAIL',
]);
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** HTTP to one bridge. It has an agent of its own, so no proxy comes between, and it sends nothing twice. */
export class Transport {
  readonly url: URL;
  readonly #protocol: typeof http | typeof https;
  readonly #agent: http.Agent;
  readonly #authorization: http.OutgoingHttpHeaders;
  /** Other bridges answer 40 ms late on a reused connection, so only ours gets one. */
  #reuse = false;

  constructor(url: string, token: string | undefined) {
    if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
      throw new TypeError(`The bridge's URL must look like http://localhost:9002, not "${url}".`);
    }
    this.url = new URL(url);
    this.#protocol = this.url.protocol === 'https:' ? https : http;
    this.#agent = new this.#protocol.Agent({ keepAlive: true });
    this.#authorization = token ? { authorization: `Bearer ${token}` } : {};
  }

  /** Sends a request and resolves when the reply begins. */
  open(path: string, body: object | undefined, signal: AbortSignal): Promise<http.IncomingMessage> {
    const payload = body && Buffer.from(JSON.stringify(body));
    const options = {
      path: `${this.url.pathname.replace(/\/$/, '')}/${path}`,
      method: payload ? 'POST' : 'GET',
      agent: this.#agent,
      signal,
      headers: {
        ...this.#authorization,
        ...(payload && { 'content-type': 'application/json', 'content-length': payload.length }),
        connection: this.#reuse ? 'keep-alive' : 'close',
      },
    };
    return new Promise((resolve, reject) => {
      this.#protocol.request(this.url, options, resolve).on('error', reject).end(payload);
    });
  }

  /** Sends a request and returns its validated reply, or throws the failure that the bridge reported. */
  async exchange<Schema extends v.GenericSchema>(request: Exchange, schema: Schema): Promise<v.InferOutput<Schema>> {
    const { status, text } = await this.#read(request);
    let reply: unknown;
    try {
      reply = parsePythonJson(text);
    } catch {
      throw this.#notABridge(`answered HTTP ${status} without JSON`);
    }
    if (v.is(failureReply, reply)) {
      throw new YadeError(reply.error.code, reply.error.message, reply.error.details ?? {}, reply.data ?? undefined);
    }
    const parsed = v.safeParse(schema, reply);
    if (parsed.success) return parsed.output;
    const [issue] = parsed.issues;
    throw this.#notABridge(`sent a reply outside the protocol (${v.getDotPath(issue) ?? 'body'}: ${issue.message})`);
  }

  async #read({ path, body, timeoutMs, signal }: Exchange): Promise<{ status?: number; text: string }> {
    signal?.throwIfAborted();
    const controller = new AbortController();
    const abort = (): void => controller.abort();
    const timer = setTimeout(abort, Math.min(timeoutMs, LONGEST_TIMER_MS));
    signal?.addEventListener('abort', abort);
    try {
      const response = await this.open(path, body, controller.signal);
      this.#reuse = String(response.headers.server).startsWith('pyne-yade-bridge');
      const chunks: Buffer[] = [];
      for await (const chunk of response) chunks.push(chunk);
      return { status: response.statusCode, text: Buffer.concat(chunks).toString() };
    } catch (thrown) {
      signal?.throwIfAborted();
      if (!controller.signal.aborted) throw this.#explain(thrown as NodeJS.ErrnoException);
      throw unavailable('busy', this.url, `YADE at ${this.url.origin} gave no answer within ${timeoutMs / 1000} s.`);
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', abort);
    }
  }

  #explain({ code = '', message }: NodeJS.ErrnoException): YadeError {
    if (NEVER_CONNECTED.has(code))
      return unavailable('down', this.url, `No bridge listens at ${this.url.origin} (${code}).`);
    if (code.startsWith('HPE_')) return this.#notABridge('does not speak HTTP');
    return unavailable('connection_lost', this.url, `The connection to ${this.url.origin} broke off (${message}).`);
  }

  #notABridge(symptom: string): YadeError {
    return unavailable('not_a_bridge', this.url, `What listens at ${this.url.origin} ${symptom}.`);
  }

  close(): void {
    this.#agent.destroy();
  }
}
