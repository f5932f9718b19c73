import fc from 'fast-check';
import { expect, test } from 'vitest';
import { YadeClient } from '../src/index.ts';
import { parsePythonJson } from '../src/replies.ts';
import { eventually, failureOf } from './harness.ts';
import { plainBridge } from './plain-bridge.ts';

async function connect(options = {}) {
  const bridge = await plainBridge();
  return { bridge, client: new YadeClient({ url: bridge.url, retryMs: 10, ...options }) };
}

test('every command works with the plain protocol, with a length and an id of its own', async () => {
  const { bridge, client } = await connect();
  expect(await client.health()).toMatchObject({ runtime_mode: 'console', extensions: [] });
  expect((await client.executeCode('1')).result).toBe(1);
  const { task_id } = await client.submitTask({ scriptPath: 'é.py' });
  expect((await client.taskStatus(task_id)).status).toBe('running');
  expect((await client.listTasks()).total).toBe(1);
  expect((await client.interruptTask(task_id)).method).toBe('flag_only');
  expect((await client.consoleHistory()).entries).toEqual([]);
  expect((await failureOf(client.taskStatus('other'))).code).toBe('not_found');
  const posts = bridge.requests.slice(1);
  expect(new Set(posts.map(({ body }) => body.request_id)).size).toBe(posts.length);
  expect(posts.filter(({ headers, body }) => !headers['content-length'] || Object.values(body).includes(null))).toEqual(
    [],
  );
});

test('an extension that the bridge lacks is refused before anything runs', async () => {
  const { bridge, client } = await connect();
  for (const request of [{ code: '1' }, { scriptPath: 'a.py', dependsOn: 'x' }, { scriptPath: 'a.py', args: ['x'] }]) {
    expect((await failureOf(client.submitTask(request))).code).toBe('unsupported');
  }
  expect((await failureOf(client.taskStatus('abcd1234', { cursor: 0 }))).code).toBe('unsupported');
  expect(bridge.requests.map(({ path }) => path)).not.toContain('/execute_task');
});

test('bare NaN and Infinity are read, and text that mentions them is left alone', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom('NaN', '"', '\\', ' ', '-Infinity') }), (text) => {
      expect(parsePythonJson(`[NaN, ${JSON.stringify(text)}, -Infinity, Infinity]`)).toEqual([
        'NaN',
        text,
        '-Infinity',
        'Infinity',
      ]);
    }),
    { seed: 1 },
  );
});

test.each([
  ['connection_lost', (response) => response.destroy()],
  ['not_a_bridge', (response) => response.socket.end('Enter auth cookie: ')],
  ['not_a_bridge', (response) => response.end('<html>')],
  ['not_a_bridge', (response) => response.end('{"ok": true, "data": {"output": 5}}')],
])('a reply that goes wrong is %s, and the code is sent only once', async (reason, execute) => {
  const { bridge, client } = await connect();
  bridge.execute = execute;
  expect(await failureOf(client.executeCode('n += 1'))).toMatchObject({
    code: 'bridge_unavailable',
    details: { reason },
  });
  expect(bridge.requests).toHaveLength(1);
});

test('a call can be aborted', async () => {
  const { bridge, client } = await connect();
  const controller = new AbortController();
  bridge.execute = () => controller.abort(new Error('enough'));
  await expect(client.executeCode('1', controller)).rejects.toThrow('enough');
  const waiting = new AbortController();
  const onStatus = () => waiting.abort(new Error('bored'));
  await expect(client.waitForTask('abcd1234', { signal: waiting.signal, onStatus })).rejects.toThrow('bored');
  await eventually(() => bridge.streams.size).toBe(0);
});

test('events resume after a break; unknown and split ones do no harm', async () => {
  const { bridge, client } = await connect();
  const events = [];
  const unsubscribe = client.subscribe((event) => events.push(event.type));
  await eventually(() => events).toEqual(['connected']);
  for (const stream of bridge.streams) stream.end('data: {"type": "novel"}\n\ndata: {"type": "console_en');
  await eventually(() => events).toEqual(['connected', 'disconnected', 'connected']);
  bridge.finish();
  await eventually(() => events.slice(3)).toEqual(['task_status_changed']);
  unsubscribe();
});

test('waiting ends with the task, at the timeout, or when the bridge goes away', async () => {
  const { bridge, client } = await connect();
  expect((await client.waitForTask('abcd1234', { timeoutMs: 20 })).status).toBe('running');
  expect((await client.waitForTask('abcd1234', { onStatus: () => bridge.finish('failed') })).status).toBe('failed');
  bridge.task.status = 'running';
  expect((await failureOf(client.waitForTask('abcd1234', { onStatus: bridge.stop }))).code).toBe('bridge_unavailable');
});

test('a log is followed without cursors, however far behind the reader is', async () => {
  const { bridge, client } = await connect();
  bridge.log = [...Array.from({ length: 12_000 }, (_, index) => `line ${index}`), 'half'];
  const lines = [];
  for await (const line of client.followLog('abcd1234')) {
    if (lines.push(line) !== 12_000) continue;
    bridge.log.splice(-1, 1, 'half and half', '', 'end');
    bridge.finish();
  }
  expect(lines).toEqual(bridge.log);
});

test('a URL without a scheme is refused at once', () => {
  expect(() => new YadeClient({ url: 'localhost:9002' })).toThrow('http://localhost:9002');
});
