import { createHmac } from 'node:crypto';
import { lookup } from 'node:dns/promises';
import { request as plainRequest } from 'node:http';
import { request as secureRequest } from 'node:https';
import { isIP, type LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';
import { ApiError } from './errors.ts';
import type { Letter } from './letters.ts';
import type { Address } from './store.ts';

export interface WebhookPolicy {
  readonly allowPrivate: boolean;
  readonly timeoutMs: number;
  /** The addresses of a host name. The system's resolver by default. */
  readonly resolve?: ((host: string) => Promise<readonly string[]>) | undefined;
}

const systemResolver = async (host: string) => (await lookup(host, { all: true })).map(({ address }) => address);

function isPublic(text: string): boolean {
  const address = ipaddr.process(text);
  return address.range() === 'unicast' && (address.kind() === 'ipv4' || address.match(ipaddr.parseCIDR('2000::/3')));
}

/** The addresses that a webhook may be sent to. It connects to nothing, and no message has the URL, which is a secret. */
export async function vet(
  text: string,
  { allowPrivate, resolve = systemResolver }: WebhookPolicy,
): Promise<readonly string[]> {
  const blocked = (why: string) => new ApiError(400, 'WEBHOOK_URL_BLOCKED', `The webhook ${why}.`);
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) throw blocked('must be an http or https URL');
  if (url.username || url.password) throw blocked('must have no user name or password');
  const host = url.hostname.replace(/^\[|\]$/g, '');
  const addresses = isIP(host) ? [host] : await resolve(host);
  if (allowPrivate || addresses.every(isPublic)) return addresses;
  throw blocked("is on a private or loopback address. The server's ALERT_WEBHOOK_ALLOW_PRIVATE=1 allows that");
}

/** Posts a letter, and gives the reply's status. It connects only to the addresses that were vetted, and follows no redirect. */
export async function post({ id, body, url, secret }: Letter & Address, policy: WebhookPolicy): Promise<number> {
  const addresses = (await vet(url, policy)).map((address) => ({ address, family: isIP(address) }));
  const [first] = addresses;
  if (!first) throw new Error('The host has no address');
  const pinned: LookupFunction = (_, { all }, done) =>
    process.nextTick(() => (all ? done(null, addresses) : done(null, first.address, first.family)));
  const timestamp = Math.floor(Date.now() / 1000);
  const signature = secret && createHmac('sha256', secret).update(`${timestamp}.${body}`).digest('hex');
  const headers = {
    'content-type': 'application/json',
    'user-agent': 'pyne',
    'x-pyne-id': id,
    'x-pyne-timestamp': timestamp,
    ...(signature && { 'x-pyne-signature': `sha256=${signature}` }),
  };
  const target = new URL(url);
  const options = {
    method: 'POST',
    headers,
    lookup: pinned,
    agent: false,
    signal: AbortSignal.timeout(policy.timeoutMs),
  };
  return new Promise((resolve, reject) => {
    const request = (target.protocol === 'https:' ? secureRequest : plainRequest)(target, options, (response) => {
      resolve(response.statusCode ?? 0);
      response.destroy();
    });
    request.on('error', reject).end(body);
  });
}
