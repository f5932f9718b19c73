import type { BarStore } from './bars.ts';

/** How many bars tell the tick. */
const SAMPLE = 300;

/** With fewer different prices than this, a step that they share may be luck. */
const ENOUGH_PRICES = 30;

/** Yahoo and others keep prices in 32 bits, and write 248.93 as 248.929993. Those bits hold about six digits. */
const isSingle = (price: number, scale: number): boolean =>
  Math.abs(price * scale) < 2e6 && Math.fround(Math.round(price * scale) / scale) === Math.fround(price);

/** The power of ten that makes all the prices whole. */
function scaleOf(prices: Iterable<number>): number {
  let scale = 1;
  for (const price of prices) {
    // Prices that were computed, such as adjusted ones, never end: nine digits are enough for them.
    while (
      Math.abs(price * scale) < 1e8 &&
      !isSingle(price, scale) &&
      Math.abs(price * scale - Math.round(price * scale)) > Math.abs(price * scale) * 1e-12
    )
      scale *= 10;
  }
  return scale;
}

const commonDivisor = (a: number, b: number): number => (b > 0 ? commonDivisor(b, a % b) : a);

/** The last decimal place of the prices or, as with futures that move in quarters, a larger step that all keep to. */
export function inferTick({ columns, count }: BarStore): number {
  const sample = [columns.open, columns.high, columns.low, columns.close].flatMap((column) => [
    ...column.subarray(0, Math.min(count, SAMPLE)),
  ]);
  const prices = [...new Set(sample)].filter(Number.isFinite);
  const scale = scaleOf(prices);
  // Whole numbers of cents on a few bars are more likely luck than a large tick.
  if (count < 10) return 1 / Math.max(scale, 100);
  if (prices.length < ENOUGH_PRICES) return 1 / scale;
  return prices.reduce((step, price) => commonDivisor(Math.abs(Math.round(price * scale)), step), scale) / scale;
}
