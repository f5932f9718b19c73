import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';

/** Whether a host name or address means this machine alone. */
export const isLoopback = (host: string): boolean => /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);

const isLoopbackUrl = (url: string): boolean => URL.canParse(url) && isLoopback(new URL(url).hostname);
const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

/** Why a request is refused, if it is. */
export function refusal(
  { host, origin, authorization }: IncomingHttpHeaders,
  token: string | undefined,
): { status: number; message: string } | undefined {
  if (origin !== undefined && !isLoopbackUrl(origin)) return { status: 403, message: 'Foreign Origin refused.' };
  // A page that rebinds its name to this machine cannot know the token; without one, only the Host gives it away.
  if (!token) return isLoopbackUrl(`http://${host}`) ? undefined : { status: 403, message: 'Foreign Host refused.' };
  const given = /^Bearer +(.+)$/i.exec(authorization ?? '')?.[1] ?? '';
  if (timingSafeEqual(digest(given), digest(token))) return undefined;
  return { status: 401, message: 'Send the token as "Authorization: Bearer <token>".' };
}
