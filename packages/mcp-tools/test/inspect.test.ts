import { ScriptCache } from '@pyne/data/cache';
import { callTool } from '@pyne/mcp-kit';
import { expect, test } from 'vitest';
import { createCatalog, serverHost } from '../src/index.ts';

const catalog = createCatalog({ ...serverHost, scripts: new ScriptCache() });
const call = async (tool, args) => (await callTool(catalog, `pyne_${tool}`, args)).body;
const ohlcv = [10, 12, 17, 13].map((close, day) => [Date.UTC(2024, 0, 1 + day), close, close, close, close, 1]);
const source =
  '//@version=6\nindicator("Test")\nmean = ta.sma(close, 2)\nup = close > mean\nword = up ? "it\'s {up}" : na\nif up\n    local = 1';
const inspect = (args) => call('inspect', { source, ohlcv, ...args });

test("the script's own variables are shown by default", async () => {
  const { rows, conditions } = await inspect({ at: [0, '2024-01-03', -1] });
  expect(rows.map(({ bar, values }) => [bar, values])).toEqual([
    [0, { mean: null, up: false }],
    [2, { mean: 14.5, up: true }],
    [3, { mean: 15, up: false }],
  ]);
  expect(conditions).toEqual({ up: { true_count: 2, last_true: '2024-01-03T00:00:00Z' } });
});

test('expressions may be text, collections and history, on the bars where a condition holds', async () => {
  const { rows } = await inspect({
    expressions: ['word', 'array.from(close, 1)', 'mean[1] // before'],
    when: 'close >= 13',
  });
  expect(rows.map(({ values }) => Object.values(values))).toEqual([
    ["it's {up}", '[17, 1]', 11, true],
    [null, '[13, 1]', 14.5, true],
  ]);
});

test('an old script can be inspected', async () => {
  const { rows } = await inspect({
    source: '//@version=2\nstudy("Old")\nplot(close)',
    expressions: ['sma(close, 2)'],
    sample: 1,
  });
  expect(rows).toMatchObject([{ values: { 'sma(close, 2)': 15 } }]);
});

test.each([
  [{ expressions: ['close', 'local'] }, 'In the expression "local"'],
  [{ expressions: ['1\nplot(2)'] }, 'not one expression'],
  [{ expressions: ['color.red'] }, 'cannot be shown'],
  [{ when: 'close' }, 'must be a condition'],
  [{ at: ['2024-02-01'] }, 'no bar at 2024-02-01'],
  [{ source: `${source}\nplot(clse)` }, '"clse" is not defined'],
])('%j is refused', async (args, message) => expect((await inspect(args)).error).toContain(message));

test.each([
  ['exponential moving average', 'ta.ema'],
  ['supertend', 'ta.supertrend'],
  ['security()', 'request.security'],
  ['position size', 'strategy.position_size'],
  ['W001', 'W001'],
])('a search for %s finds %s first', async (query, name) =>
  expect((await call('search', { query })).results[0].name).toBe(name),
);

test('a script that was prewarmed is found in the cache when it runs, with fresh state', async () => {
  const counter = { source: '//@version=6\nindicator("Count")\nvar n = 0\nn += 1\nplot(n, "n")' };
  const { cache } = await call('prewarm', { ...counter, force: true });
  for (const _ of [1, 2]) expect((await call('execute', { ...counter, ohlcv })).plots.n.last).toBe(4);
  expect((await call('prewarm', {})).cache).toEqual({ ...cache, entries: 1, hits: cache.hits + 2 });
});
