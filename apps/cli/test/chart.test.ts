import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, test } from 'vitest';

const main = fileURLToPath(new URL('../dist/main.js', import.meta.url));
const script = fileURLToPath(new URL('../../../examples/pine/channel-breakout.pine', import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), 'pyne-chart-'));
afterAll(() => rmSync(cwd, { recursive: true }));

const pyne = (command, flags) =>
  spawnSync(process.execPath, [main, command, script, ...flags.split(' ')], { cwd, encoding: 'utf8' });

test.each([
  ['execute', 'out.PNG', 'IHDR'],
  ['execute', 'out.svg', 'Mock bars · X:Y · 1m'],
  ['backtest', 'out.html', '<h2>Trades</h2>'],
])('%s saves %s', (command, file, content) => {
  expect(pyne(command, `--ticker X:Y --chart ${file}`).status).toBe(0);
  expect(readFileSync(join(cwd, file), 'utf8').includes(content)).toBe(true);
});

test.each([
  ['--chart out.jpg', 'must be a .png, .svg or .html file'],
  ['--chart-bars 50', '--chart-bars needs --chart'],
  ['--chart out.png --chart-width 5', '--chart-width must be a whole number from 400 to 4000'],
])('%s is a usage error', (flags, message) => {
  expect(pyne('backtest', flags)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});
