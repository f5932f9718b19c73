import { callTool } from '@pyne/mcp-kit';
import { expect, test } from 'vitest';
import { createCatalog } from '../src/index.ts';

const call = async (tool, args) => (await callTool(createCatalog(), `pyne_${tool}`, args)).body;
const days = (from, to, priceOf = (day) => (24_893 + 37 * day) / 100) =>
  Array.from({ length: to - from }, (_, i) => [Date.UTC(2024, 0, 1 + from + i), ...Array(4).fill(priceOf(from + i))]);
const plotting = (value) => `//@version=6\nindicator("A")\nplot(${value}, "a")`;

test.each([
  [0, 60, []],
  [3, 57, []],
  [0, 31, [expect.stringContaining('it ends at 2024-01-31')]],
  [31, 60, [expect.stringContaining('it starts at 2024-02-01')]],
])('a feed of days %i to %i on a chart of 60', async (from, to, notes) => {
  const source = plotting('request.security("SP:SPX", "1D", close)');
  const feeds = [{ tickerid: 'SP:SPX', ohlcv: days(from, to) }];
  expect((await call('execute', { source, ohlcv: days(0, 60), feeds })).notes).toEqual(notes);
});

test.each([
  ['cents', undefined, 0],
  ['quarters', (day) => 5000 + day / 4, 0],
  ['pipettes', (day) => (103_927 + 13 * day) / 1e5, 0],
  ['cents with a stray price', (day) => (day === 3 ? 99.8459 : (10_000 + 37 * day) / 100), 1],
  ['adjusted prices', (day) => (100 + day) * Math.SQRT1_2, 1],
])('the tick of %s', async (_, priceOf, doubts) => {
  const run = { source: plotting('syminfo.mintick'), ohlcv: days(0, 60, priceOf) };
  expect((await call('execute', run)).notes).toEqual(Array(doubts).fill(expect.stringContaining('clear tick')));
  expect((await call('execute', { ...run, mintick: 0.01 })).notes).toEqual([]);
});

test('a time in a gap is told the bars around it', async () => {
  const reply = await call('inspect', {
    source: plotting('close'),
    ohlcv: [...days(0, 5), ...days(7, 12)],
    at: ['2024-01-06'],
  });
  expect(reply.error).toContain('between bars 4 (2024-01-05T00:00:00Z) and 5 (2024-01-08T00:00:00Z)');
});

test('a refused order with its own qty is told what helps', async () => {
  const source = '//@version=6\nstrategy("A", initial_capital = 1000)\nstrategy.entry("L", strategy.long, qty = 10)';
  const { notes } = await call('backtest', { source, ohlcv: days(0, 10) });
  expect(notes.join(' ')).toMatch(/qty of its own.*initial_capital/);
});
