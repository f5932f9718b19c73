import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, watch, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterEach, beforeEach, expect, test } from 'vitest';

const main = fileURLToPath(new URL('../dist/main.js', import.meta.url));
const script = (body) => `//@version=6\nindicator("Test")\n${body}\n`;
const onLinux = test.runIf(process.platform === 'linux');
let cwd = '';

beforeEach(() => {
  cwd = mkdtempSync(join(tmpdir(), 'pyne-endings-'));
  writeFileSync(join(cwd, 'out.csv'), 'old');
});
afterEach(() => rmSync(cwd, { recursive: true }));

const shell = (line, input = '') =>
  spawnSync('sh', ['-c', line, process.execPath, main], { cwd, input, encoding: 'utf8' });
const files = () => Object.fromEntries(readdirSync(cwd).map((name) => [name, readFileSync(join(cwd, name), 'utf8')]));

onLinux('a full disk is an error, and the old file stays', () => {
  expect(shell('"$0" "$1" execute - > /dev/full', script('plot(close)'))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no space left'),
  });
  expect(shell('ulimit -f 2; "$0" "$1" data X --period 5y -o out.csv')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Cannot write out.csv: file too large.'),
  });
  expect(files()).toEqual({ 'out.csv': 'old' });
});

onLinux.each(['SIGINT', 'SIGTERM'])('%s during a write leaves only the old file', async (signal) => {
  const watcher = watch(cwd);
  const child = spawn(process.execPath, [main, ...'data X --timeframe 1m --period 1y -o out.csv'.split(' ')], { cwd });
  watcher.once('change', () => child.kill(signal));
  expect(await once(child, 'exit').finally(() => watcher.close())).toEqual([null, signal]);
  expect(files()).toEqual({ 'out.csv': 'old' });
});

onLinux('a script that fills the heap ends with its line', () => {
  const hoard = 'type Link\n    Link next\n    float x\nLink last = na\nwhile true\n    last := Link.new(last, close)';
  expect(shell('"$0" --max-old-space-size=200 "$1" execute -', script(`${hoard}\nplot(last.x)`))).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^<stdin>:[78]:\d+: The script needs more than its memory limit of \d+ MB/),
  });
});

onLinux('so does one that is too large for the heap', () => {
  const doubling = Array.from({ length: 14 }, (_, i) => `f${i + 1}(x) => f${i}(x) + f${i}(x + 1)`).join('\n');
  const source = script(`f0(x) => ta.sma(x, 5)\n${doubling}\nplot(f14(close))`);
  expect(shell('"$0" --max-old-space-size=128 "$1" execute -', source)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('The script is too large'),
  });
});

onLinux('a server ends when its host vanishes in the middle of an endless script', async () => {
  const child = spawn(process.execPath, [main, 'mcp'], { cwd });
  const send = (message) => child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  const call = (id, source, rest) =>
    send({ id, method: 'tools/call', params: { name: 'pyne_execute', arguments: { source, ...rest } } });
  call(1, script('while true\n    1'), { timeout_seconds: 120 });
  call(2, script('plot(close)'));
  await once(child.stdout, 'data');
  for (const pipe of child.stdio) pipe.destroy();
  expect(await once(child, 'exit')).toEqual([0, null]);
});
