import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';

const root = fileURLToPath(new URL('../../..', import.meta.url));
const pages = ['README.md', ...readdirSync(join(root, 'docs')).map((name) => `docs/${name}`)];

/** These need a service, a server or TradingView's own list of trades, and have tests of their own. */
const NEEDS_MORE = /--provider|--queue|list-of-trades|^pyne (serve|runner)/;

const commands = pages
  .filter((page) => page.endsWith('.md'))
  .flatMap((page) => [...readFileSync(join(root, page), 'utf8').matchAll(/^```sh\n(.*?)^```/gms)])
  .flatMap(([, block]) => block.replaceAll('\\\n', '').split('\n'))
  .filter((line) => line.startsWith('pyne ') && !NEEDS_MORE.test(line));

const STRATEGY = `//@version=6
strategy("Cross", default_qty_type = strategy.fixed, default_qty_value = 1)
mean = ta.sma(close, input.int(10, "Length"))
if ta.cross(close, mean)
    strategy.entry("Turn", close > mean ? strategy.long : strategy.short)
plot(mean, "RSI")
`;

const cwd = mkdtempSync(join(tmpdir(), 'pyne-manual-'));
const shell = (line) =>
  spawnSync('sh', ['-c', `pyne() { "$NODE" "$MAIN" "$@"; }\n${line}`], {
    cwd,
    encoding: 'utf8',
    env: { ...process.env, NODE: process.execPath, MAIN: join(root, 'apps/cli/dist/main.js') },
  });

beforeAll(() => {
  const write = (name, text) => {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  };
  const named = (ending) => commands.join(' ').match(new RegExp(`[\\w-]+\\.${ending}`, 'g'));
  const bars = shell('pyne data X --period 5y --format csv').stdout;
  for (const name of named('pine')) write(name, STRATEGY);
  for (const name of [...named('csv'), 'bars/a.csv']) write(name, bars);
  for (const name of ['old.pine', 'scripts/old.pine']) write(name, '//@version=4\nstudy("Old")\nplot(sma(close, 5))\n');
  for (const folder of ['lib', 'docs/images']) mkdirSync(join(cwd, folder), { recursive: true });
  cpSync(join(root, 'examples/pine'), join(cwd, 'examples/pine'), { recursive: true });
  write('chart-data.csv', shell('pyne execute rsi.pine --ohlcv btc.csv --format csv').stdout);
});
afterAll(() => rmSync(cwd, { recursive: true }));

test.runIf(process.platform !== 'win32').each(commands)('the manual: %s', (line) => {
  const { status, stderr } = shell(line);
  expect(status, stderr).toBe(0);
});
