import { setTimeout as sleep } from 'node:timers/promises';
import * as v from 'valibot';
import { version } from '../../package.json';
import { ServiceError } from './service-error.ts';

/** How to reach outside services. */
export interface Access {
  readonly signal?: AbortSignal | undefined;
  /** Where addresses and keys are read from. `process.env` by default. */
  readonly env?: Readonly<Record<string, string | undefined>> | undefined;
  /** The first wait before a request is repeated, which doubles each time. 500 by default. */
  readonly retryMs?: number | undefined;
}

export interface Service {
  readonly name: string;
  readonly url: string;
  /** The environment variable that replaces `url`. */
  readonly variable: string;
  /** The failure that a reply stands for, where the service has its own way to say it. */
  refusal?(body: unknown, status: number): ServiceError | undefined;
}

const ATTEMPTS = 4;
const TIMEOUT_MS = 20_000;
const LONGEST_WAIT_MS = 15_000;

/** Throws under `PYNE_OFFLINE`, unless the address is of this machine. */
export function checkOnline(name: string, { env = process.env }: Access, url?: URL): void {
  if (!env.PYNE_OFFLINE || env.PYNE_OFFLINE === '0' || /^(localhost|127(\.\d+){3}|\[::1\])$/.test(url?.hostname ?? ''))
    return;
  throw new ServiceError(`${name} is not called, because PYNE_OFFLINE is set.`);
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** One request. No message has the URL, as a key may be part of it. */
async function attempt(service: Service, url: URL, signal: AbortSignal | undefined): Promise<unknown> {
  const { name } = service;
  const headers = { 'user-agent': `Mozilla/5.0 (compatible; pyne/${version})`, accept: 'application/json' };
  const timeout = AbortSignal.timeout(TIMEOUT_MS);
  const [response, text] = await fetch(url, { headers, signal: signal ? AbortSignal.any([signal, timeout]) : timeout })
    .then(async (reply) => [reply, await reply.text()] as const)
    .catch((error: Error & { cause?: { code?: string } }) => {
      signal?.throwIfAborted();
      if (timeout.aborted) throw new ServiceError(`${name} did not answer within ${TIMEOUT_MS / 1000} s.`);
      const code = error.cause?.code ?? 'no connection';
      throw new ServiceError(`${name} cannot be reached (${code}).`, code === 'ENOTFOUND' ? 'refused' : 'passing');
    });
  const { status } = response;
  const body = parsed(text);
  if (status === 429 || status === 418) {
    const seconds = Number(response.headers.get('retry-after')) || 0;
    const advice = seconds ? `Try again in ${seconds} s.` : 'Try again later.';
    throw new ServiceError(
      `${name} limits how often it is called (HTTP ${status}). ${advice}`,
      status === 429 ? 'passing' : 'refused',
      seconds * 1000,
    );
  }
  if (status >= 500) throw new ServiceError(`${name} has a fault of its own (HTTP ${status}).`, 'passing');
  const refusal = service.refusal?.(body, status);
  if (refusal) throw refusal;
  if (status === 451)
    throw new ServiceError(`${name} does not serve this region (HTTP 451). ${service.variable} sets another address.`);
  if (!response.ok) throw new ServiceError(`${name} refused the request (HTTP ${status}).`);
  if (body === undefined) throw new ServiceError(`${name} answered with a page instead of data.`, 'passing');
  return body;
}

/** Repeats what fails for a passing reason, with longer and longer waits. */
export async function patiently<T>(request: () => Promise<T>, { signal, retryMs = 500 }: Access): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await request();
    } catch (error) {
      const passing = error instanceof ServiceError && error.reason === 'passing' && error.waitMs <= LONGEST_WAIT_MS;
      if (!passing || tries === ATTEMPTS) throw error;
      await sleep(Math.max(error.waitMs, retryMs * 2 ** (tries - 1)), undefined, { signal });
    }
  }
}

/** A service's reply, checked against the shape that is expected of it. */
export async function getJson<Schema extends v.GenericSchema>(
  service: Service,
  path: string,
  query: Readonly<Record<string, string | number>>,
  schema: Schema,
  access: Access,
): Promise<v.InferOutput<Schema>> {
  const base = (access.env ?? process.env)[service.variable] || service.url;
  if (!/^https?:/.test(base) || !URL.canParse(base))
    throw new ServiceError(`${service.variable} is not an http or https address.`);
  const url = new URL(base.replace(/\/$/, '') + path);
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, String(value));
  checkOnline(service.name, access, url);
  const reply = v.safeParse(schema, await patiently(() => attempt(service, url, access.signal), access), {
    abortEarly: true,
  });
  if (reply.success) return reply.output;
  throw new ServiceError(
    `${service.name} answered in an unknown form, at ${v.getDotPath(reply.issues[0]) ?? 'the top'}.`,
  );
}

/** A number that a service sends as text. */
export const decimalText = v.pipe(v.string(), v.nonEmpty(), v.transform(Number), v.finite());
