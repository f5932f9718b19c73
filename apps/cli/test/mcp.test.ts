import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { priceAt, startServices } from '../../../packages/data/test/services.ts';
import { launch } from '../../pyne-mcp/test/launch.ts';

const main = fileURLToPath(new URL('../dist/main.js', import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), 'pyne-cli-'));
const { env, close } = await startServices();
afterAll(() => {
  close();
  rmSync(cwd, { recursive: true });
});

const pyne = (...words) =>
  new Promise((resolve) =>
    execFile(process.execPath, [main, ...words], { cwd, env }, (error, out, err) =>
      resolve({ code: error?.code ?? 0, out, err }),
    ),
  );
const read = (path) => readFileSync(join(cwd, path), 'utf8');
const SOURCE =
  '//@version=6\nstrategy("Test")\nif bar_index == 0\n    strategy.entry("=1+1", strategy.long, 1)\nif bar_index == 2\n    strategy.close_all()\nplot(close, "Close")';
writeFileSync(join(cwd, 'one.pine'), SOURCE);

test('the configuration that it prints starts a server whose workers run scripts', async () => {
  const { command, args } = JSON.parse((await pyne('mcp', 'config', '--module')).out).mcpServers.pyne;
  const session = await launch('stdio', {}, args);
  onTestFinished(session.close);
  expect(command).toBe(process.execPath);
  expect(await session.call('pyne_execute', { source: SOURCE })).toMatchObject({ ok: true, bars: 50 });
  expect(JSON.parse((await pyne('mcp', 'tools', '--json')).out)).toEqual(session.tools.map(({ name }) => name));
});

test('mcp call merges its arguments, and its exit code tells the verdict', async () => {
  const { out } = await pyne(
    'mcp',
    'call',
    'execute',
    'one.pine',
    '--json',
    '{"bars": 5, "sample": 1}',
    '-a',
    'bars=7',
    '-a',
    'timeframe=60',
  );
  expect(JSON.parse(out)).toMatchObject({
    bars: 7,
    timeframe: '60',
    plots: { Close: { sample: [expect.any(Number)] } },
  });
  const calls = [['pyne-check', 'one.pine'], ['check', '-s', 'plot('], ['nope'], ['check', '-a', 'nothing']];
  expect(await Promise.all(calls.map(async (words) => (await pyne('mcp', 'call', ...words)).code))).toEqual([
    0, 1, 1, 2,
  ]);
});

test('bars that data saves can be backtested, and an order id stays text in the trades', async () => {
  await pyne('data', 'ETHUSDT', '--provider', 'binance', '--from', '2024-01-01', '--to', '2024-01-05', '-o', 'eth.csv');
  const { out } = await pyne(
    'backtest',
    'one.pine',
    '--ohlcv',
    'eth.csv',
    '--trades',
    'trades.csv',
    '--properties',
    '{"initial_capital": 1e6}',
  );
  expect(out).toMatch(/Net profit +48\.00/);
  expect(read('trades.csv').split('\n')[1]).toContain(
    `1,long,"'=1+1",,2024-01-02T00:00:00Z,${priceAt('ETHUSDT', Date.UTC(2024, 0, 2))},`,
  );
  expect((await pyne('backtest', 'one.pine', '--ohlcv', 'eth.csv', '--trades', 'eth.csv')).code).toBe(2);
});

test('verify exits with 1 at a difference, and shows it', async () => {
  writeFileSync(join(cwd, 'export.csv'), 'time,open,high,low,close,Close\n2024-01-01,1,2,1,2,2\n2024-01-02,1,3,1,3,4');
  expect(await pyne('verify', 'one.pine', '--against', 'export.csv')).toMatchObject({
    code: 1,
    out: expect.stringMatching(/TradingView +4\n +This run +3/),
  });
});

test('download-builtins saves open scripts, and keeps a file that is there', async () => {
  await pyne('download-builtins', '--yes');
  expect(read('builtins/Open-1one.pine')).toBe('the text');
  writeFileSync(join(cwd, 'builtins/Open-1one.pine'), 'edited');
  await pyne('download-builtins', '--yes');
  expect(read('builtins/Open-1one.pine')).toBe('edited');
});
