import type { Setup } from '@pyne/data';
import { type BarColumns, type Bars, FIELDS } from '@pyne/runtime';

function shareBars(bars: Bars): BarColumns {
  const count = 'time' in bars ? bars.time.length : bars.length;
  const all = new Float64Array(new SharedArrayBuffer(8 * count * FIELDS.length)).fill(Number.NaN);
  const columns = FIELDS.map((field, i) => {
    const column = all.subarray(i * count, (i + 1) * count);
    column.set('time' in bars ? (bars[field] ?? []) : bars.map((bar) => bar[field] ?? Number.NaN));
    return [field, column];
  });
  return Object.fromEntries(columns);
}

/** The same with its bars in shared memory, which threads read in place and a queue sends once. */
export const share = (setup: Setup): Setup => ({
  ...setup,
  bars: shareBars(setup.bars),
  options: { ...setup.options, feeds: setup.options.feeds?.map((feed) => ({ ...feed, bars: shareBars(feed.bars) })) },
});
