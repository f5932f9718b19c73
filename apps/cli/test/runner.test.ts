import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { Random } from '@pyne/data';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { HOUR, standard, startServices } from '../../../packages/data/test/services.ts';
import { listen, PYNE, serve } from '../../../packages/runner/test/listen.ts';
import { launch } from '../../pyne-mcp/test/launch.ts';

const folder = mkdtempSync(join(tmpdir(), 'pyne-runner-'));
afterAll(() => rmSync(folder, { recursive: true }));
const eventually = (read) => expect.poll(read, { timeout: 40_000 });

const COUNTER = `//@version=6
strategy("Counter", default_qty_type = strategy.fixed, default_qty_value = 0.001)
var live = 0
live += barstate.isrealtime ? 1 : 0
if live == 2
    strategy.entry("L", strategy.long)
alert("bar " + str.tostring(live))`;

test('no script or alert is lost when the server is killed at 20 moments, and a repeat has its id', {
  timeout: 180_000,
}, async () => {
  let newest = (Math.floor(Date.now() / HOUR) - 200) * HOUR;
  const first = newest;
  const provider = await startServices((path, query) =>
    standard(path, { ...query, endTime: Math.min(newest, query.endTime) }),
  );
  const random = new Random('kills');
  const hook = await listen((count) => sleep(20, { status: count === 1 ? 503 : 200 }));
  const env = {
    ...provider.env,
    ALERT_WEBHOOK_ALLOW_PRIVATE: '1',
    PYNE_RUNNER_POLL_SECONDS: '0.02',
    PYNE_RUNNER_WORKERS: '1',
  };
  const database = join(folder, 'kills.db');
  let server = await serve(database, env);
  const mcp = await launch('stdio', { PYNE_API_URL: server.url }, [PYNE, 'mcp']);
  onTestFinished(async () => void (await Promise.all([server.stop(), mcp.close(), hook.close(), provider.close()])));
  const call = (name, args = {}) => mcp.call(`pyne_runner_${name}`, { url: server.url, ...args });
  const deployment = {
    source: COUNTER,
    script_id: 'counter',
    timeframe: '1h',
    data_source: 'binance',
    period: '20d',
    webhook: hook.url,
  };
  expect(await call('deploy', deployment)).toMatchObject({ ok: true, script: { webhook_url: '***' } });
  await eventually(async () => (await call('jobs')).jobs[0].cron.last_bar_time).toBe(first);
  expect(hook.requests).toEqual([]);

  for (let kill = 0; kill < 20; kill++) {
    if (kill % 4 === 0)
      expect((await call('deploy', { source: COUNTER, script_id: `s${kill}`, disabled: true })).ok).toBe(true);
    newest += 2 * HOUR;
    const before = hook.requests.length;
    // Half of the kills come while letters are being sent.
    if (kill % 2) await eventually(() => hook.requests.length).toBeGreaterThan(before);
    await sleep(random.uniform() * (kill % 2 ? 30 : 400));
    await server.stop('SIGKILL');
    newest += HOUR;
    server = await serve(database, env);
  }
  const alerts = () =>
    hook.requests.filter(({ status }) => status === 200).flatMap(({ body }) => JSON.parse(body).alerts);
  await eventually(() => alerts().at(-1)?.time).toBe(newest);
  const distinct = [...new Map(alerts().map((alert) => [alert.id, alert])).values()];
  const expected = Array.from({ length: 60 }, (_, i) => [first + (i + 1) * HOUR, `bar ${i + 1}`]);
  expect(
    distinct.filter(({ alert_source }) => alert_source === 'alert').map(({ time, message }) => [time, message]),
  ).toEqual(expected);
  expect(distinct.filter(({ alert_source }) => alert_source === 'order_fill')).toMatchObject([
    { time: first + 3 * HOUR, title: 'L' },
  ]);
  expect((await call('list')).count).toBe(6);
  expect(await call('tick', { force: true })).toMatchObject({ ok: true, ok_count: 1, jobs: [{ alerts: 0 }] });
});

test('each action has its own help, and a missing or unknown one is refused', async () => {
  const pyne = async (...words) => (await promisify(execFile)(process.execPath, [PYNE, 'runner', ...words])).stdout;
  expect(await pyne('deploy', '--help')).toMatch(/^pyne runner deploy <script>.*--webhook-secret/s);
  expect(await pyne('--help')).toContain('pyne runner tick');
  await expect(pyne()).rejects.toThrow('Name an action: deploy');
  await expect(pyne('launch')).rejects.toThrow('launch');
});

test('the API runs scripts, and refuses what it should', async () => {
  const database = join(folder, 'api.db');
  const [server, hook] = [await serve(database, { ADMIN_TOKEN: 'key' }), await listen()];
  onTestFinished(async () => void (await Promise.all([server.stop(), hook.close()])));
  async function ask(path, body?, headers: object = { 'x-admin-token': 'key' }) {
    const reply = await fetch(server.url + path, {
      method: body ? 'POST' : 'GET',
      body: JSON.stringify(body),
      headers,
    });
    return { http: reply.status, ...(await reply.json()) };
  }
  const script = '//@version=6\nstrategy("S")\nplot(ta.sma(close, input.int(2, "N", minval = 1, maxval = 3)), "Mean")';
  const data = [1, 3, 5].map((close, day) => ({
    time: Date.UTC(2024, 0, day + 1),
    open: close,
    high: close,
    low: close,
    close,
  }));
  expect(await ask('/health', undefined, {})).toMatchObject({ status: 'healthy' });
  expect(await ask('/scripts', undefined, {})).toMatchObject({ http: 403, code: 'FORBIDDEN' });
  expect(await ask('/scripts', undefined, { 'x-admin-token': 'key', origin: 'https://site.test' })).toMatchObject({
    http: 403,
  });
  expect((await ask('/run', { script, data })).series).toEqual({ Mean: [null, 2, 4] });
  expect(await ask('/run/batch', { scripts: [script, 'plot('], data })).toMatchObject({
    status: 'partial',
    ok: 1,
    count: 2,
  });
  expect(await ask('/optimize', { script, data_source: 'mock', min_trades: 0 })).toMatchObject({
    status: 'success',
    n_trials: 3,
  });
  for (const [path, body, code] of [
    ['/run', { script }, 'NO_DATA'],
    ['/run', { script, dat: 1 }, 'UNKNOWN_FIELDS'],
    ['/run', { script, data, webhook_url: hook.url }, 'WEBHOOK_URL_BLOCKED'],
    ['/optimize', { script, data, sampler: 'best' }, 'INVALID_SAMPLER'],
    ['/scripts', { id: 'a', script: `${script}\nplot(clse)` }, 'INVALID_SCRIPT'],
    ['/scripts', { id: 'a', script, inputs: { N: 9 } }, 'INVALID_SCRIPT'],
    ['/scripts', { id: 'a', script, webhook_url: hook.url }, 'WEBHOOK_URL_BLOCKED'],
  ]) {
    expect(await ask(path, body)).toMatchObject({ http: 400, code });
  }
  expect(
    (await ask('/openapi.json')).paths['/scripts'].post.requestBody.content['application/json'].schema.required,
  ).toEqual(['id', 'script']);
  await expect(serve(database)).rejects.toThrow('another runner');

  const env = { PYNE_API_URL: server.url, ADMIN_TOKEN: 'key' };
  const pyne = async (...words) => (await promisify(execFile)(process.execPath, [PYNE, ...words], { env })).stdout;
  writeFileSync(join(folder, 'my mean.pine'), script);
  await pyne('runner', 'deploy', join(folder, 'my mean.pine'), '--timeframe', '4h', '--inputs', '{"N":3}');
  await pyne('runner', 'disable', 'my-mean');
  expect(await pyne('runner', '--url', server.url, 'list')).toMatch(/my-mean +BTCUSDT +4h +mock +false/);
  await expect(pyne('runner', 'enable', 'other')).rejects.toThrow('no such script');
  await expect(
    promisify(execFile)(process.execPath, [PYNE, 'serve', '--dry-run', '--host', '0.0.0.0'], { env: {} }),
  ).rejects.toThrow('needs ADMIN_TOKEN');
  expect(await ask('/run', { script: ' '.repeat(6e6) })).toMatchObject({ http: 413 });
});
