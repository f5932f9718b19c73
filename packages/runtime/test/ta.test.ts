import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Runtime } from '../src/index.ts';
import { HOUR, rampBars, walkBars } from './bars.ts';
import { expectClose, indicator, plotsOf } from './run.ts';

const sum = (xs) => xs.reduce((total, x) => total + x, 0);
const mean = (xs) => sum(xs) / xs.length;
const variance = (xs) => mean(xs.map((x) => (x - mean(xs)) ** 2));
const sorted = (xs) => xs.toSorted((a, b) => a - b);
const weighted = (xs, weight) => sum(xs.map((x, i) => x * weight(i))) / sum(xs.map((_, i) => weight(i)));
const deviation = (xs) => mean(xs.map((x) => Math.abs(x - mean(xs))));

function regression(xs, offset) {
  const middle = (xs.length - 1) / 2;
  const slope = sum(xs.map((x, i) => (i - middle) * (x - mean(xs)))) / sum(xs.map((_, i) => (i - middle) ** 2));
  return mean(xs) + slope * (middle - offset);
}

/** The textbook definition of each, over a window with the oldest value first. */
const WINDOWS = {
  'math.sum(x, n)': sum,
  'ta.sma(x, n)': mean,
  'ta.wma(x, n)': (xs) => weighted(xs, (i) => i + 1),
  'ta.variance(x, n)': variance,
  'ta.variance(x, n, false)': (xs) => (variance(xs) * xs.length) / (xs.length - 1),
  'math.pow(ta.stdev(x, n), 2)': variance,
  'ta.dev(x, n)': deviation,
  'ta.highest(x, n)': (xs) => Math.max(...xs),
  'ta.lowest(x, n)': (xs) => Math.min(...xs),
  'ta.range(x, n)': (xs) => Math.max(...xs) - Math.min(...xs),
  'ta.highestbars(x, n)': (xs) => xs.indexOf(Math.max(...xs)) - xs.length + 1,
  'ta.lowestbars(x, n)': (xs) => xs.indexOf(Math.min(...xs)) - xs.length + 1,
  'ta.median(x, n)': (xs) => mean([sorted(xs)[(xs.length - 1) >> 1], sorted(xs)[xs.length >> 1]]),
  'ta.mode(x, n)': (xs) =>
    sorted(xs).sort((a, b) => xs.filter((x) => x === b).length - xs.filter((x) => x === a).length)[0],
  'ta.percentile_nearest_rank(x, n, 30)': (xs) => sorted(xs)[Math.ceil((30 * xs.length) / 100) - 1],
  'ta.percentrank(x, n - 1)': (xs) => (100 * (xs.filter((x) => x <= xs.at(-1)).length - 1)) / (xs.length - 1),
  'ta.linreg(x, n, 2)': (xs) => regression(xs, 2),
  'ta.cog(x, n)': (xs) => -sum(xs.map((x, i) => x * (xs.length - i))) / sum(xs),
  'ta.alma(x, n, 0.85, 6)': (xs) =>
    weighted(xs, (i) => Math.exp(-((i - 0.85 * (xs.length - 1)) ** 2) / (2 * (xs.length / 6) ** 2))),
  'ta.change(x, n - 1)': (xs) => xs.at(-1) - xs[0],
  'ta.roc(x, n - 1)': (xs) => (100 * (xs.at(-1) - xs[0])) / xs[0],
  'ta.pivotlow(x, n - 2, 1)': (xs) => (xs.at(-2) < xs.at(-1) && xs.at(-2) === Math.min(...xs) ? xs.at(-2) : Number.NaN),
};

function compare(calls, setup, source, lengthAt, bars) {
  const plots = plotsOf(indicator([setup, ...calls.map((call) => `plot(${call}, "${call}")`)].join('\n')), bars);
  for (const call of calls) {
    const want = source.map((_, bar) => {
      const window = source
        .slice(0, bar + 1)
        .filter(Number.isFinite)
        .slice(-lengthAt(bar));
      return window.length < lengthAt(bar) ? Number.NaN : WINDOWS[call](window);
    });
    expectClose(plots[call], want, call);
  }
}

describe('windows match their definitions', () => {
  const cases = (check) =>
    fc.assert(fc.property(fc.integer({ min: 1, max: 1e6 }), fc.integer({ min: 2, max: 70 }), check), {
      seed: 1,
      numRuns: 6,
    });
  const closes = (bars) => bars.map((bar) => bar.close);

  test('with a fixed length', () =>
    cases((seed, n) => {
      const bars = walkBars(400, seed);
      compare(Object.keys(WINDOWS), `x = close\nn = input.int(${n})`, closes(bars), () => n, bars);
    }));

  test('with a length that grows and shrinks', () =>
    cases((seed, n) => {
      const bars = walkBars(300, seed);
      compare(
        Object.keys(WINDOWS),
        `x = close\nn = 2 + int(volume) % ${n}`,
        closes(bars),
        (bar) => 2 + (bars[bar].volume % n),
        bars,
      );
    }));

  test('skipping na', () =>
    cases((seed, n) => {
      const bars = walkBars(300, seed);
      const source = bars.map((bar) => (bar.volume < 300 ? Number.NaN : bar.close));
      const calls = Object.keys(WINDOWS).filter((call) => /sum|sma|variance|stdev|median|mode|percentile/.test(call));
      compare(calls, `x = volume < 300 ? na : close\nn = ${n}`, source, () => n, bars);
    }));
});

test('in the highest value an na takes up its place but never wins', () => {
  const values = fc.array(fc.oneof(fc.nat(5), fc.constant(Number.NaN)), { minLength: 300, maxLength: 300 });
  fc.assert(
    fc.property(values, fc.constantFrom(1, 2, 9), fc.constantFrom(0, 1), (volumes, base, swing) => {
      const bars = rampBars(volumes.length).map((bar, i) => ({ ...bar, volume: volumes[i] }));
      const length = swing ? `${base} + bar_index * 7 % 11` : base;
      const { top, age } = plotsOf(
        indicator(`plot(ta.highest(volume, ${length}), "top")\nplot(ta.highestbars(volume, ${length}), "age")`),
        bars,
      );
      const windows = volumes.map((_, bar) => {
        const first = bar + 1 - base - swing * ((bar * 7) % 11);
        return first < volumes.findIndex(Number.isFinite) ? [] : volumes.slice(first, bar + 1);
      });
      const best = windows.map((xs) => sorted(xs.filter(Number.isFinite)).at(-1) ?? Number.NaN);
      expectClose(top, best);
      expectClose(
        age,
        windows.map((xs, bar) => (Number.isNaN(best[bar]) ? Number.NaN : xs.indexOf(best[bar]) + 1 - xs.length)),
      );
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('rolling sums do not drift, even after a spike has left the window', () => {
  const count = 1_000_000;
  const close = Float64Array.from({ length: count }, (_, i) =>
    i % 50_000 === 49_000 ? 1e12 : 100 + Math.sin(i) + i / 1e4,
  );
  const bars = { time: close.map((_, i) => i * HOUR), open: close, high: close, low: close, close };
  const calls = ['math.sum(x, n)', 'ta.sma(x, n)', 'ta.wma(x, n)', 'ta.variance(x, n)', 'ta.linreg(x, n, 2)'];
  const { series } = Runtime.run(
    indicator(`x = close\nn = 20\n${calls.map((call) => `plot(${call}, "${call}")`).join('\n')}`),
    bars,
  );
  for (const bar of [48_999, 49_020, 49_021, 249_020, count - 1]) {
    const window = [...close.subarray(bar - 19, bar + 1)];
    expectClose(
      calls.map((call) => series[call][bar]),
      calls.map((call) => WINDOWS[call](window)),
      `bar ${bar}`,
    );
  }
});

/** Each built-in beside the same thing in plain Pine. */
const FORMULAS = {
  'ta.wpr(9)': '100 * (close - ta.highest(9)) / (ta.highest(9) - ta.lowest(9))',
  'ta.vwma(close, 9)': 'math.sum(close * volume, 9) / math.sum(volume, 9)',
  'ta.mom(close, 4)': 'close - close[4]',
  'ta.kcw(close, 9, 2, false)': '4 * ta.ema(high - low, 9) / ta.ema(close, 9)',
  'ta.wvad': '(close - open) * volume / (high - low)',
  'ta.correlation(close, 5 - 3 * close, 9)': 'bar_index >= 8 ? -1 : na',
  'ta.barssince(bar_index % 7 == 3)': 'bar_index >= 3 ? (bar_index - 3) % 7 : na',
  'ta.valuewhen(bar_index % 2 == 0, bar_index, 70)': 'bar_index >= 140 ? bar_index - bar_index % 2 - 140 : na',
  'ta.cum(bar_index)': 'bar_index * (bar_index + 1) / 2',
  'ta.change(bar_index > 4) ? 1 : 0': 'bar_index == 5 ? 1 : 0',
  'ta.rsi(bar_index, 3)': 'bar_index >= 3 ? 100 : na',
  'ta.rsi(-bar_index, 3)': 'bar_index >= 3 ? 0 : na',
};

test.each(Object.entries(FORMULAS))('%s', (call, formula) => {
  const { got, want } = plotsOf(indicator(`plot(${call}, "got")\nplot(${formula}, "want")`), walkBars(400));
  expectClose(got, want);
});

test('an average in a skipped block uses its own last calls', () => {
  const { r } = plotsOf(
    indicator('plot(bar_index % 2 == 0 ? ta.sma(bar_index, 2) + ta.ema(bar_index, 2) : na, "r")'),
    rampBars(5),
  );
  expectClose(r, [Number.NaN, Number.NaN, 1 + 1, Number.NaN, 3 + 3]);
});

test('a changing length that v5 takes for simple keeps its first value', () => {
  const { got, want } = plotsOf(
    indicator('var n = 2\nn += 1\nplot(ta.ema(close, n), "got")\nplot(ta.ema(close, 3), "want")', 5),
    walkBars(20),
  );
  expect(got).toEqual(want);
});

test('the volume-weighted price starts afresh with each trading day', () => {
  const symbol = { timezone: 'America/New_York', session: '1700-1700', type: 'forex' };
  const { r } = plotsOf(indicator('plot(ta.vwap(close), "r")'), rampBars(24), { symbol });
  // 17:00 in New York is bar 22.
  expectClose(r.slice(22), [33, (33 * 23 + 34 * 24) / 47]);
});

// The first day opens at 10, spans 9 to 35 and closes at 34; the second opens at 34.
test.each(
  Object.entries({
    Traditional: [26, 43, 17, 52, 0, 69, -9, 86, -18, 103, -27],
    Fibonacci: [26, 35.932, 16.068, 42.068, 9.932, 52, 0, Number.NaN],
    Woodie: [28, 47, 21, 54, 2, 73, -5, 99, -31, Number.NaN],
    Classic: [26, 43, 17, 52, 0, 78, -26, 104, -52, Number.NaN],
    DM: [28.25, 47.5, 21.5, Number.NaN],
    Camarilla: [
      26,
      34 + 28.6 / 12,
      34 - 28.6 / 12,
      34 + 28.6 / 6,
      34 - 28.6 / 6,
      41.15,
      26.85,
      48.3,
      19.7,
      (35 / 9) * 34,
    ],
  }),
)('%s pivot points', (type, want) => {
  const body = `levels = ta.pivot_point_levels("${type}", timeframe.change("D"))\nplot(levels.get(bar_index % 24 % 11), "r")`;
  expectClose(plotsOf(indicator(body), rampBars(40)).r.slice(24, 24 + want.length), want);
});

test('a seed gives the numbers of java.util.Random', () => {
  const { r } = plotsOf(indicator('plot(math.random(0, 1, 0), "r")'), rampBars(2));
  expect(r).toEqual([0.730967787376657, 0.24053641567148587]);
});

test('weights that a loop remembers follow their arguments', () => {
  const body =
    'total = 0.0\nfor j = 1 to 2\n    for i = bar_index to bar_index + 600\n        total += math.pow(j, 1 / (i + 1)) + math.sin(i * j)\nplot(total, "r")';
  const want = [0, 1, 2].map((bar) =>
    sum(
      [1, 2].flatMap((j) => Array.from({ length: 601 }, (_, k) => j ** (1 / (bar + k + 1)) + Math.sin((bar + k) * j))),
    ),
  );
  expectClose(plotsOf(indicator(body), rampBars(3)).r, want);
});
