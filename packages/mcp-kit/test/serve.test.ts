import { EventEmitter } from 'node:events';
import { request } from 'node:http';
import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { SSEClientTransport } from '@modelcontextprotocol/sdk/client/sse.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { serveHttp } from '../src/serve.ts';
import { Sessions } from '../src/sessions.ts';
import { catalog, seen } from './sample.ts';

async function connect(transport) {
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(transport);
  onTestFinished(() => client.close());
  // Listing makes the client check every later result against its output schema.
  await client.listTools();
  return client;
}

async function serve(token?: string, options = {}) {
  const serving = await serveHttp(catalog, { port: 0, token, ...options });
  onTestFinished(() => serving.close());
  return new URL(serving.url);
}

const overHttp = async () => connect(new StreamableHTTPClientTransport(await serve()));
const args = ['--import', 'tsx', fileURLToPath(new URL('stdio-server.ts', import.meta.url))];
const overStdio = () => connect(new StdioClientTransport({ command: process.execPath, args }));

const status = (url, headers) =>
  new Promise((resolve) =>
    request(url, { method: 'POST', headers }, (reply) => resolve(reply.resume().statusCode)).end(),
  );

test.each([
  ['stdio', overStdio],
  ['HTTP', overHttp],
  ['SSE', async () => connect(new SSEClientTransport(await serve(undefined, { transport: 'sse' })))],
])('%s carries structured content, text, images and failures', async (_, open) => {
  const client = await open();
  expect(await client.callTool({ name: 'divide', arguments: { a: 1 } })).toEqual({
    structuredContent: { ok: true, quotient: 0.5 },
    content: [
      { type: 'text', text: '{"ok":true,"quotient":0.5}' },
      { type: 'image', data: 'AQID', mimeType: 'image/png' },
    ],
  });
  expect((await client.callTool({ name: 'divide' })).structuredContent.kind).toBe('invalid_arguments');
  expect((await client.callTool({ name: 'nope' })).structuredContent.kind).toBe('unknown_tool');
});

test('progress only rises, and cancelling reaches the handler', async () => {
  const client = await overHttp();
  const controller = new AbortController();
  const steps = [];
  const onprogress = ({ progress }) => steps.push(progress) === 2 && controller.abort();
  await expect(
    client.callTool({ name: 'wait' }, undefined, { signal: controller.signal, onprogress }),
  ).rejects.toThrow();
  expect(steps).toEqual([1, 2]);
  await expect.poll(() => seen.cancelled, { timeout: 30_000 }).toBe(1);
});

test('resources, templates and prompts', async () => {
  const client = await overHttp();
  expect((await client.listResources()).resources).toMatchObject([{ uri: 'sample://info' }]);
  expect((await client.listResourceTemplates()).resourceTemplates).toMatchObject([{ name: 'word' }]);
  expect((await client.readResource({ uri: 'sample://words/a%20b' })).contents[0].text).toBe('a b');
  await expect(client.readResource({ uri: 'sample://none' })).rejects.toThrow('Unknown resource');
  expect((await client.getPrompt({ name: 'greet', arguments: { who: 'x' } })).messages[0].content.text).toBe('Greet x');
  await expect(client.getPrompt({ name: 'greet' })).rejects.toThrow('who');
});

test('a foreign Host or Origin is refused', async () => {
  const url = await serve();
  expect(await status(url, { host: 'foreign.example' })).toBe(403);
  expect(await status(url, { origin: 'https://foreign.example' })).toBe(403);
  expect(await status(url, { origin: 'null' })).toBe(403);
});

test('a token is checked, and required off loopback', async () => {
  const url = await serve('secret');
  expect(await status(url, {})).toBe(401);
  expect(await status(url, { authorization: 'Bearer wrong' })).toBe(401);
  const requestInit = { headers: { authorization: 'Bearer secret' } };
  const client = await connect(new StreamableHTTPClientTransport(url, { requestInit }));
  expect(client.getServerVersion().name).toBe('sample');
  await expect(serveHttp(catalog, { host: '0.0.0.0', port: 0 })).rejects.toThrow('needs a token');
});

test.each(['streamable-http', 'sse'])('%s has an open health route, and bounds a body', async (transport) => {
  const url = await serve('secret', { transport });
  expect(await (await fetch(new URL('/health', url))).json()).toMatchObject({ status: 'healthy' });
  expect((await fetch(url)).status).toBe(401);
  expect(await status(url, { authorization: 'Bearer secret', 'content-length': 65 * 2 ** 20 })).toBe(413);
});

test('a session with nothing open is dropped, and one with a stream is kept', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const sessions = new Sessions(1000);
  const closed = [];
  const [request, stream] = [new EventEmitter(), new EventEmitter()];
  for (const id of ['idle', 'listening']) sessions.add(id, { close: async () => closed.push(id) }, request);
  sessions.use('listening', stream);
  request.emit('close');
  vi.advanceTimersByTime(5000);
  expect(closed).toEqual(['idle']);
});
