import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { mockBars, Random, runScript } from '@pyne/data';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { Journal, planStudy, renderStudy, runStudy, summarize } from '../src/index.ts';
import { randomSampler } from '../src/samplers.ts';
import { tpeSampler } from '../src/tpe.ts';

const folder = mkdtempSync(join(tmpdir(), 'pyne-study-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Prices rise by 1 a bar from phase 7 to phase 19 of every 30 bars, and fall back in between. */
const priceAt = (bar) => 100 + ((bar + 23) % 30 <= 12 ? (bar + 23) % 30 : 12 - (((bar + 23) % 30) - 12) * (2 / 3));
const planted = mockBars({ count: 600 });
for (const field of ['open', 'high', 'low', 'close']) planted[field].set(planted.time.map((_, i) => priceAt(i)));
const PHASES = `//@version=6
strategy("<b>Phases</b>", process_orders_on_close = true, default_qty_value = 1, default_qty_type = strategy.fixed)
if bar_index % 30 == input.int(0, "Buy", minval = 0, maxval = 14)
    strategy.entry("L", strategy.long)
if bar_index % 30 == input.int(29, "Sell", minval = 15, maxval = 29)
    strategy.close("L")`;
const BREAKOUT = readFileSync(new URL('../../../examples/pine/channel-breakout.pine', import.meta.url), 'utf8');

async function study(source, bars, settings, options?) {
  const { setup } = await runScript(source, { bars });
  return runStudy(setup, planStudy(setup, settings), options);
}
const scores = ({ trials }) => trials.map(({ params, isScore, oosScore }) => [params, isScore, oosScore]);

test.each([
  ['grid', 225],
  ['random', 225],
  ['tpe', 80],
])('%s finds the planted inputs', async (sampler, trials) => {
  const { best, folds } = await study(PHASES, planted, { sampler, trials, objective: 'net_pnl' });
  expect(best.params).toEqual({ Buy: 7, Sell: 19 });
  // 14 and 6 cycles, each of which gains 12.
  expect([best.isStats.totalPnl, best.oosStats.totalPnl, best.oosStats.trades, folds[0].curve.at(-1)]).toEqual([
    168, 72, 6, 72,
  ]);
  expect(folds[0].neighbours.map(({ params }) => Object.values(params).join())).toEqual([
    '6,19',
    '8,19',
    '7,18',
    '7,20',
  ]);
});

test('a position from the warm-up is not part of the test', async () => {
  const validation = { mode: 'walk-forward', trainBars: 430, testBars: 170 };
  const { best, folds } = await study(PHASES, planted, { sampler: 'grid', objective: 'net_pnl', validation });
  expect([best.oosStats.trades, best.oosStats.totalPnl, folds[0].curve[5], folds[0].curve.at(-1)]).toEqual([
    5, 60, 0, 60,
  ]);
});

test('other bars after a training window never change its winner', async () => {
  const bars = mockBars({ count: 900 });
  const validation = fc.constantFrom({ mode: 'holdout' }, { mode: 'walk-forward', trainBars: 630, testBars: 90 });
  const property = fc.asyncProperty(
    fc.integer({ min: 1, max: 99 }),
    fc.constantFrom('tpe', 'random'),
    validation,
    async (seed, sampler, validation) => {
      const other = mockBars({ count: 900, seed, symbol: { mintick: 0.001 } });
      for (const field in bars) other[field].set(bars[field].subarray(0, 630));
      const [a, b] = await Promise.all(
        [bars, other].map(async (each) => (await study(BREAKOUT, each, { sampler, seed, validation })).folds[0].winner),
      );
      expect([b.params, b.isStats]).toEqual([a.params, a.isStats]);
      expect(b.oosStats).not.toEqual(a.oosStats);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 10 });
});

test('tpe climbs a hill that random search does not', () => {
  const space = ['a', 'b', 'c'].map((name) => ({ name, kind: 'int', min: 0, max: 99, step: 1, size: 100 }));
  const gaps = [tpeSampler, randomSampler].map((make) => {
    const sampler = make(space, new Random('1'));
    const history = [];
    while (history.length < 300) {
      for (const point of sampler(history, 300 - history.length))
        history.push({ point, score: -Math.hypot(point[0] - 20, point[1] - 71, point[2] - 45) });
    }
    expect(new Set(history.map(({ point }) => point.join())).size).toBe(300);
    return -Math.max(...history.map(({ score }) => score));
  });
  expect(gaps[0]).toBeLessThan(2);
  expect(gaps[1]).toBeGreaterThan(2);
});

test('a stopped study resumes to the same result, even after a torn line', async () => {
  const path = join(folder, 'study.jsonl');
  const settings = { sampler: 'tpe', trials: 60 };
  const stop = new AbortController();
  const onProgress = ({ progress }) => progress >= 20 && stop.abort();
  const part = await study(PHASES, planted, settings, { journal: new Journal(path), signal: stop.signal, onProgress });
  expect([part.status, part.best.oosStats.trades]).toEqual(['stopped', 6]);
  appendFileSync(path, '{"key":"0 0');
  const rest = await study(PHASES, planted, settings, { journal: new Journal(path) });
  expect(rest.resumedRuns).toBeGreaterThanOrEqual(part.trials.length);
  expect(scores(rest)).toEqual(scores(await study(PHASES, planted, settings)));
  await expect(study(PHASES, mockBars({ count: 600 }), settings, { journal: new Journal(path) })).rejects.toThrow(
    'other bars',
  );
  writeFileSync(path, 'my notes');
  await expect(study(PHASES, planted, settings, { journal: new Journal(path) })).rejects.toThrow('not a study file');
  expect(readFileSync(path, 'utf8')).toBe('my notes');
});

test.each([
  [{ space: { Sel: true } }, 'no input "Sel"'],
  [{ space: { Buy: { min: 0, max: 20 } } }, 'above 14'],
  [{ space: { params: [{ name: 'Buy', stp: 2 }] } }, 'wrong at 0.stp'],
  [{ sampler: 'grid', trials: 10 }, '225 points'],
  [{ validation: { mode: 'walk-forward', trainBars: 600 } }, 'do not fit'],
])('%j is refused', (settings, message) => expect(study(PHASES, planted, settings)).rejects.toThrow(message));

test('a study without enough trades says so, and a report keeps a title as text', async () => {
  expect(summarize(await study(PHASES, planted, { minTrades: 15 })).error).toContain('the most is 14');
  const page = await renderStudy(await study(PHASES, planted, { space: { Buy: [5, 7] } }));
  expect(page).toContain('Winner: Buy = 7');
  expect(page).not.toContain('<b>Phases');
});
