import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeChart } from '../src/index.ts';
import { barsOf, runOf } from './runs.ts';

const NA = Number.NaN;
const five = barsOf(5, (bar) => 10 + bar);

test('offset moves values and colours, and show_last counts from the last bar', () => {
  const body = `plot(close, color = bar_index == 4 ? #ff0000 : #0000ff, offset = 2)
plot(close, offset = -1)
plot(close, show_last = 2)`;
  const chart = describeChart(runOf(body, five), { bars: 3 });
  const { layers } = chart.panes[0];
  expect(chart.future).toBe(2);
  expect(layers.map(({ values }) => values.series)).toEqual([
    [10, 11, 12, 13, 14],
    [13, 14, NA, NA, NA],
    [NA, 13, 14, NA, NA],
  ]);
  expect(layers[0].colors.color.slice(3)).toEqual([0x0000ffff, 0xff0000ff]);
});

test('an oscillator has its own pane, force_overlay leaves it, and a hidden plot still bounds a fill', () => {
  const body = `fill(plot(1, "a"), plot(2, "b", display = display.none), color.red, "f")
plot(close, "c", force_overlay = true)
barcolor(bar_index > 2 ? #00ff00 : na)
barcolor(bar_index > 3 ? #0000ff : na)`;
  const { panes, barColors } = describeChart(runOf(body, five, 'indicator("Test")'));
  expect(panes.map(({ layers }) => layers.map(({ title }) => title))).toEqual([['c'], ['a', 'f']]);
  expect(panes[1].layers[1].values.second).toEqual([2, 2, 2, 2, 2]);
  expect(barColors).toEqual([NA, NA, NA, 0x00ff00ff, 0x0000ffff]);
});

test('drawings by time land on their bars, also past the last one', () => {
  const body = `if barstate.islast
    line.new(time[1] + 60000, 1, time + 3 * 3600000, 2, xloc.bar_time)
    line.new(na, 1, 2, 2)`;
  const chart = describeChart(runOf(body, five), { bars: 3 });
  expect(chart.panes[0].drawings.lines.map(({ x1, x2 }) => [x1, x2])).toEqual([[1, 5]]);
  expect(chart.future).toBe(3);
});

test("times are on the exchange's clock", () => {
  const chart = describeChart({ ...runOf('plot(close)', five), symbol: { timezone: 'America/New_York' } });
  expect(chart.time[0]).toBe(Date.UTC(2023, 11, 31, 19));
});

test('a reversal is one order, and so is an entry that closes in parts', () => {
  const body = `if bar_index == 0
    strategy.entry("L", strategy.long, 4)
if bar_index == 1
    strategy.close("L", "Part", qty = 1)
if bar_index == 2
    strategy.entry("S", strategy.short, 2)`;
  const { fills } = describeChart(runOf(body, five, 'strategy("Test")'));
  expect(fills.map(({ bar, price, qty, text }) => [bar, price, qty, text])).toEqual([
    [1, 11, 4, 'L'],
    [2, 12, -1, 'Part'],
    [3, 13, -5, 'S'],
  ]);
});

test('a thinned equity curve keeps its ends, its extremes and its deepest drawdown', () => {
  const body = 'if bar_index == 0\n    strategy.entry("L", strategy.long, 1)';
  const closes = fc.array(fc.integer({ min: 50, max: 5000 }), { minLength: 1500, maxLength: 4000, size: 'max' });
  const holds = (prices) => {
    const run = runOf(
      body,
      barsOf(prices.length, (bar) => prices[bar]),
      'strategy("Test", initial_capital = 10000)',
    );
    const { points } = describeChart(run, { bars: 10 }).tester;
    const equity = prices.map((price, bar) => (bar === 0 ? 10_000 : 10_000 + price - prices[1]));
    let [peak, deepest] = [0, 0];
    for (const value of equity) [peak, deepest] = [Math.max(peak, value), Math.min(deepest, value - peak)];
    const kept = points.map((point) => point[1]);
    expect([kept.at(-1), Math.min(...kept), Math.max(...kept)]).toEqual([equity.at(-1), Math.min(...equity), peak]);
    expect(Math.min(...points.map((point) => point[2]))).toBe(deepest);
  };
  fc.assert(fc.property(closes, holds), { seed: 1, numRuns: 10 });
});
