import { expect, test } from 'vitest';
import { Runtime } from '../src/index.ts';

const source = '//@version=6\nindicator("Tick")\nplot(syminfo.mintick, "tick")';

function tickOf(priceOf) {
  const bars = Array.from({ length: 50 }, (_, i) => {
    const close = priceOf(i);
    return { time: Date.UTC(2024, 0, 1 + i), open: close, high: close, low: close, close };
  });
  return Runtime.run(source, bars).series.tick[0];
}

test.each([
  [24_893, 100],
  [512_345, 100],
  [1234, 100],
  [103_927, 1e5],
])('prices from %i / %i keep their tick after a trip through 32 bits', (steps, scale) => {
  const priceOf = (i) => (steps + 37 * i) / scale;
  expect(tickOf(priceOf)).toBe(1 / scale);
  expect(tickOf((i) => Math.fround(priceOf(i)))).toBe(1 / scale);
  expect(tickOf((i) => Number(Math.fround(priceOf(i)).toFixed(6)))).toBe(1 / scale);
});

test.each([94_401, 1_500_000])('cents on a price of %i still count', (level) =>
  expect(tickOf((i) => (level * 100 + 37 * i) / 100)).toBe(0.01),
);
