export const HOUR = 3_600_000;
/** A Monday. */
export const START = Date.UTC(2024, 0, 1);

/** Hourly bars that are easy to reason about: bar i opens at 10 + i, closes 1 higher, and has a volume of i + 1. */
export const rampBars = (count, step = HOUR, start = START) =>
  Array.from({ length: count }, (_, i) => ({
    time: start + i * step,
    open: 10 + i,
    high: 12 + i,
    low: 9 + i,
    close: 11 + i,
    volume: i + 1,
  }));

/** A seeded walk on a grid of cents, so that values repeat. */
export function walkBars(count, seed = 1, step = HOUR) {
  let state = seed;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  let cents = 10_000;
  return Array.from({ length: count }, (_, i) => {
    const open = cents;
    cents = Math.max(500, cents + Math.round((random() - 0.5) * 60));
    const high = Math.max(open, cents) + Math.ceil(random() * 20);
    const low = Math.min(open, cents) - Math.ceil(random() * 20);
    return {
      time: START + i * step,
      open: open / 100,
      high: high / 100,
      low: low / 100,
      close: cents / 100,
      volume: Math.ceil(random() * 1000),
    };
  });
}
