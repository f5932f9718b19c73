import { createHmac } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { callRunner } from '../src/client.ts';
import { post, vet } from '../src/webhook.ts';
import { listen } from './listen.ts';

const policy = (addresses, allowPrivate = false) => ({
  allowPrivate,
  timeoutMs: 30_000,
  resolve: async () => addresses,
});

async function receiver(answer?) {
  const server = await listen(answer);
  onTestFinished(server.close);
  return server;
}

// `vet` only judges addresses, and connects to none.
test.each([
  '127.0.0.1',
  '10.0.0.1',
  '192.168.1.1',
  '169.254.1.1',
  '100.64.0.1',
  '0.0.0.0',
  '::1',
  'fd00::1',
  '::ffff:10.0.0.1',
  '64:ff9b::a00:1',
  '::a00:1',
])('a name that resolves to %s is refused, also beside a public address', (address) =>
  expect(vet('https://hook.test/', policy(['11.1.1.1', address]))).rejects.toMatchObject({
    code: 'WEBHOOK_URL_BLOCKED',
  }),
);

test('public addresses pass, but only over http without a password', async () => {
  const open = policy(['11.1.1.1', '2a00::1']);
  expect(await vet('https://hook.test/', open)).toEqual(['11.1.1.1', '2a00::1']);
  for (const url of ['ftp://hook.test/', 'https://a:b@hook.test/', 'hook'])
    await expect(vet(url, open)).rejects.toThrow('must');
});

test('a letter goes to the vetted address, signed, and not after a redirect', async () => {
  const server = await receiver(() => ({ status: 307, headers: { location: '/next' } }));
  const letter = { id: 'a', body: '{"é":1}', secret: 'key', url: server.url.replace('127.0.0.1', 'hook.test') };
  for (const url of [letter.url, server.url])
    await expect(post({ ...letter, url }, policy(['127.0.0.1']))).rejects.toThrow('private');
  expect(await post(letter, policy(['127.0.0.1'], true))).toBe(307);
  const [{ headers, body }, ...more] = server.requests;
  const signature = createHmac('sha256', 'key').update(`${headers['x-pyne-timestamp']}.${body}`).digest('hex');
  expect([body, headers['x-pyne-signature'], more]).toEqual([letter.body, `sha256=${signature}`, []]);
});

test("the client keeps the environment's token for its own origin, and hides secrets at any depth", async () => {
  const answer = () => ({ body: { status: 'success', list: [{ a: [{ 'API-Key': 'k' }] }] } });
  const [home, other] = [await receiver(answer), await receiver(answer)];
  const env = { PYNE_API_URL: home.url, ADMIN_TOKEN: 'mine' };
  expect((await callRunner('GET', '/scripts', undefined, { env })).list).toEqual([{ a: [{ 'API-Key': '***' }] }]);
  await callRunner('GET', '/scripts', undefined, { env, url: other.url });
  expect([home, other].map(({ requests }) => requests[0].headers.authorization)).toEqual(['Bearer mine', undefined]);
});
