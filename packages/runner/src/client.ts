import { redact } from './redact.ts';

export const DEFAULT_URL = 'http://127.0.0.1:5002';
const TIMEOUT_MS = 120_000;

export interface ClientOptions {
  /** `PYNE_API_URL` by default. */
  readonly url?: string | undefined;
  /** `ADMIN_TOKEN` by default, but only for the origin of `PYNE_API_URL`. */
  readonly token?: string | undefined;
  readonly env?: Readonly<Record<string, string | undefined>>;
  readonly signal?: AbortSignal | undefined;
}

/** The runner cannot be reached, or refused the request with this code. */
export class RunnerError extends Error {
  constructor(
    message: string,
    readonly details: { readonly code?: unknown; readonly line?: unknown; readonly column?: unknown } = {},
  ) {
    super(message);
  }
}

/** Calls one route of a runner. The reply has no secrets. */
export async function callRunner(
  method: string,
  path: string,
  body?: object,
  { env = process.env, signal, ...given }: ClientOptions = {},
): Promise<Record<string, unknown>> {
  const home = env.PYNE_API_URL || DEFAULT_URL;
  const base = given.url || home;
  const url = URL.canParse(base) ? new URL(base) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search || url.hash) {
    throw new RunnerError(`The runner's address must look like ${DEFAULT_URL}.`);
  }
  const { origin } = url;
  const token = given.token || (URL.canParse(home) && new URL(home).origin === origin ? env.ADMIN_TOKEN : undefined);
  const timeout = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(url.href.replace(/\/$/, '') + path, {
    method,
    headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
    body: body ? JSON.stringify(body) : null,
    redirect: 'manual',
    signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
  }).catch((error: Error & { cause?: { code?: string } }) => {
    const cause = error.cause?.code ?? error.name;
    throw new RunnerError(
      `The runner at ${origin} cannot be reached (${cause}). Start it with pyne serve, or set PYNE_API_URL.`,
    );
  });
  const reply = (await response.json().catch(() => undefined)) as Record<string, unknown> | undefined;
  const { status, code, message, line, column } = reply ?? {};
  if (status === 'error') throw new RunnerError(String(message), { code, line, column });
  if (reply && response.ok && (status === 'success' || status === 'skipped')) return redact(reply);
  throw new RunnerError(`${origin} answered with HTTP ${response.status}, and not as a runner does.`);
}
