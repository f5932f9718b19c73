import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { createCatalog } from '@pyne/mcp-tools';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { startServices } from '../../../packages/data/test/services.ts';
import { serve } from '../../../packages/runner/test/listen.ts';
import { launch, listen, MAIN, pathOf } from './launch.ts';

const script = (body) => `//@version=6\nindicator("Test")\n${body}`;
const ENDLESS = script('n = 0\nwhile true\n    n += 1\nplot(n)');

/** A tool is called with those of these that it requires, and with `source` if it takes one. */
const VALUES = {
  source:
    '//@version=6\nstrategy("Test")\nif close > open\n    strategy.entry("Long", strategy.long, 1)\nplot(close, "Close")\n',
  name: 'ta.sma',
  query: 'moving average',
  symbol: 'AAPL',
  code: 'W001',
  rule: 'W001',
  script_id: 'kept',
};
const FURTHER = {
  pyne_optimize: { source: `${VALUES.source}plot(input.int(1, minval = 1, maxval = 3))`, min_trades: 0 },
  pyne_scan: { symbols: ['A', 'B'], provider: 'mock' },
  pyne_verify: { against_csv: 'time,open,high,low,close,Close\n2024-01-01,1,2,1,2,2\n2024-01-02,1,3,1,3,3' },
};

const services = await startServices();
afterAll(services.close);

const state = mkdtempSync(join(tmpdir(), 'pyne-runner-'));
const runner = await serve(join(state, 'runner.db'));
afterAll(() => runner.stop().then(() => rmSync(state, { recursive: true })));

describe.each(['stdio', 'sse', 'streamable-http'])('over %s', (transport) => {
  let session: Awaited<ReturnType<typeof launch>>;
  beforeAll(async () => {
    session = await launch(transport, { ...services.env, PYNE_API_URL: runner.url });
  });
  afterAll(() => session.close());

  test.each(createCatalog().tools.map(({ name }) => name))('%s answers', async (name) => {
    const { required, properties } = session.tools.find((tool) => tool.name === name).inputSchema;
    if (required.includes('script_id'))
      await session.call('pyne_runner_deploy', { source: VALUES.source, script_id: VALUES.script_id });
    const keys = [...required, ...('source' in properties ? ['source'] : [])];
    const reply = await session.call(name, {
      ...Object.fromEntries(keys.map((key) => [key, VALUES[key]])),
      ...FURTHER[name],
    });
    expect([reply.ok, reply.error]).toEqual([true, undefined]);
    expect(await session.call(name, { sorce: '' })).toMatchObject({
      ok: false,
      kind: 'io',
      arguments: expect.arrayContaining(['sorce']),
    });
  });

  test('resources and prompts answer', async () => {
    const read = async (uri) => JSON.parse((await session.client.readResource({ uri })).contents[0].text);
    expect(await read('pyne://info')).toMatchObject({ ok: true, version: session.client.getServerVersion().version });
    expect((await read('pyne://builtins')).builtins).toContainEqual(
      expect.objectContaining({ name: 'ta.sma', category: 'ta' }),
    );
    expect(await read('pyne://builtins/ta.sma')).toMatchObject({ ok: true, name: 'ta.sma' });
    for (const name of ['review_pine', 'debug_pine', 'convert_to_v6']) {
      const { text } = (await session.client.getPrompt({ name, arguments: { source: '// ```' } })).messages[0].content;
      expect(text).toContain('````pine\n// ```\n````');
      expect(session.tools.map((tool) => tool.name)).toEqual(expect.arrayContaining(text.match(/pyne_\w+/g)));
    }
  });
});

describe('with one worker for scripts', () => {
  let session: Awaited<ReturnType<typeof launch>>;
  beforeAll(async () => {
    session = await launch('stdio', { PYNE_MCP_WORKERS: '1', PYNE_MCP_HEAP_MB: '128' });
  });
  afterAll(() => session.close());
  const works = async () =>
    expect(
      await session.call('pyne_execute', { path: pathOf('../../../examples/pine/trend-bands.pine') }),
    ).toMatchObject({ ok: true });

  test('a script stops at its time limit, with its place', async () => {
    const reply = await session.call('pyne_execute', { source: ENDLESS, timeout_seconds: 0.2 });
    expect(reply).toMatchObject({ ok: false, kind: 'runtime', timed_out: true, bar: 0, line: 4 });
  });

  test('scripts are checked while an endless one runs, and cancelling that frees its worker', async () => {
    const controller = new AbortController();
    const endless = session.call(
      'pyne_execute',
      { source: ENDLESS, timeout_seconds: 120 },
      { signal: controller.signal },
    );
    expect(await session.call('pyne_check', { source: script('plot(clse)') })).toMatchObject({ fail_count: 1 });
    for (const name of ['pyne_lint', 'pyne_convert'])
      expect((await session.call(name, { source: ENDLESS })).ok).toBe(true);
    controller.abort();
    await expect(endless).rejects.toThrow();
    await works();
  });

  test('a long run reports its progress', async () => {
    const controller = new AbortController();
    const source = script('n = 0.0\nfor i = 0 to 20000\n    n += math.sin(i + close)\nplot(n)');
    const options = { signal: controller.signal, onprogress: ({ total }) => controller.abort(`of ${total}`) };
    await expect(session.call('pyne_execute', { source, bars: 100_000 }, options)).rejects.toThrow('of 100000');
  });

  test('a script that fills the heap fails alone', async () => {
    const source = script(
      'type Link\n    Link next\n    array<float> load\nLink last = na\nwhile true\n    last := Link.new(last, array.new<float>(1000, close))\nplot(array.size(last.next.load))',
    );
    expect(await session.call('pyne_execute', { source })).toMatchObject({
      ok: false,
      kind: 'runtime',
      error: expect.stringContaining('memory'),
    });
    await works();
  });
});

test('over HTTP, files are read only below the root', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'pyne-root-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'root'));
  for (const path of ['root/in.pine', 'root-out.pine']) writeFileSync(join(folder, path), script('plot(close)'));
  symlinkSync(join(folder, 'root-out.pine'), join(folder, 'root/link.pine'));
  const [rooted, rootless] = await Promise.all([
    launch('streamable-http', { PYNE_MCP_ROOT: join(folder, 'root') }),
    launch('sse'),
  ]);
  onTestFinished(() => Promise.all([rooted.close(), rootless.close()]));
  expect((await rooted.call('pyne_execute', { path: 'in.pine' })).ok).toBe(true);
  expect((await rootless.call('pyne_execute', { path: join(folder, 'root/in.pine') })).error).toContain(
    'PYNE_MCP_ROOT',
  );
  const outside = [
    { path: '../root-out.pine' },
    { path: 'link.pine' },
    { path: join(folder, 'absent') },
    { ohlcv_path: '../x.csv' },
    { library_paths: ['..'] },
  ];
  for (const args of outside)
    expect((await rooted.call('pyne_execute', { path: 'in.pine', ...args })).error).toContain('outside PYNE_MCP_ROOT');
  expect(JSON.stringify(await rooted.call('pyne_check', { paths: ['.'] }))).toContain('outside PYNE_MCP_ROOT');
});

test('off loopback a token is made up and required, and a 2.x client works with it', async () => {
  const { url, log, stop } = await listen({ PYNE_MCP_HOST: '0.0.0.0' });
  onTestFinished(stop);
  url.hostname = '127.0.0.1';
  expect((await fetch(url, { method: 'POST' })).status).toBe(401);
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(
    new StreamableHTTPClientTransport(url, {
      requestInit: { headers: { authorization: /Bearer [\w-]+/.exec(log[0])[0] } },
    }),
  );
  expect((await client.listTools()).tools).toHaveLength(createCatalog().tools.length);
  const { structuredContent } = await client.callTool({
    name: 'pyne_execute',
    arguments: { source: script('plot(1, "one")') },
  });
  expect(structuredContent.plots.one.last).toBe(1);
  await client.close();
});

test.each([
  ['PYNE_MCP_TRANSPORT', 'ws'],
  ['PYNE_MCP_PORT', '70000'],
  ['PYNE_MCP_ROOT', MAIN],
])('a wrong %s stops the start', (name, value) => {
  const { status, stderr } = spawnSync(process.execPath, [MAIN], { env: { [name]: value }, encoding: 'utf8' });
  expect([status, stderr]).toEqual([2, expect.stringContaining(`${name} is "${value}"`)]);
});
