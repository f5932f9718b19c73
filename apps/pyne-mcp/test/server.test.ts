import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { afterAll, beforeAll, expect, test } from 'vitest';

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const script = (body) => `//@version=6\nindicator("Test")\n${body}`;
const client = new Client({ name: 'test', version: '1' });
const call = async (name, args) => (await client.callTool({ name, arguments: args })).structuredContent;
let tools = [];

beforeAll(async () => {
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [pathOf('../dist/main.js')] }));
  // From here on the client checks each reply against its tool's output schema.
  ({ tools } = await client.listTools());
});
afterAll(() => client.close());

test('the server lists its tools', () => {
  expect(client.getServerVersion()).toMatchObject({ name: 'pyne', title: 'PYNE' });
  expect(tools.map(({ name }) => name)).toEqual(expect.arrayContaining(['pyne_check', 'pyne_execute']));
  expect(tools.find(({ name }) => name === 'pyne_execute').inputSchema.properties.inputs.type).toBe('object');
});

test('it runs a file on mock bars, and says so', async () => {
  const path = pathOf('../../../examples/pine/trend-bands.pine');
  const reply = await call('pyne_execute', { path, inputs: { Length: 10 }, include_trades: true });
  expect(reply).toMatchObject({ ok: true, mock: true, bars: 50, plots: { Basis: { len: 50, na_count: 9 } } });
});

test('it checks a folder and a text', async () => {
  const reply = await call('pyne_check', {
    source: script('plot(clse)'),
    paths: [pathOf('../../../examples/pine')],
    limit: 1,
  });
  expect(reply).toMatchObject({ ok: true, fail_count: 1, next_offset: 1, files: [{ line: 3, column: 5 }] });
});

test('a failure is a result, and the server goes on', async () => {
  const endless = { source: script('n = 0\nwhile true\n    n += 1\nplot(n)'), timeout_seconds: 0.2 };
  expect(await call('pyne_execute', endless)).toMatchObject({ ok: false, kind: 'runtime', timed_out: true, bar: 0 });
  expect(await call('pyne_execute', { source: 'plot(' })).toMatchObject({ ok: false, kind: 'parse', line: 1 });
  expect(await call('pyne_execute', { sorce: '' })).toMatchObject({ ok: false, kind: 'io', arguments: ['sorce'] });
});
