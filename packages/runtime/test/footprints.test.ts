import { expect, test } from 'vitest';
import { HOUR, rampBars, START } from './bars.ts';
import { indicator, runBoth } from './run.ts';

const SOURCE = indicator(`f = request.footprint(2, 80)
if not na(f)
    for row in f.rows()
        log.info("{0}-{1}: {2} {3} {4} {5}", row.down_price(), row.up_price(), row.buy_volume(), row.sell_volume(),
          row.has_buy_imbalance(), row.has_sell_imbalance())
    log.info("{0} {1} {2} {3} {4} {5}", f.total_volume(), f.delta(), f.poc().down_price(), f.val().down_price(),
      f.vah().up_price(), f.get_row_by_price(12).delta())`);

const symbol = { tickerid: 'A:B', mintick: 1 };

test('intrabars spread their volume over the rows that they span', () => {
  const bars = [
    { open: 10, high: 13, low: 10, close: 13, volume: 40 },
    { open: 13, high: 13, low: 13, close: 13, volume: 30 },
    { open: 15, high: 15, low: 14, close: 14, volume: 6 },
    { open: 11, high: 11, low: 11, close: 11, volume: 10 },
  ].map((bar, i) => ({ ...bar, time: START + (i * HOUR) / 4 }));
  const { logs } = runBoth(SOURCE, rampBars(2), { symbol, feeds: [{ tickerid: 'A:B', bars }] });
  expect(logs.map(({ message }) => message)).toEqual([
    '10-12: 20 10 false false',
    '12-14: 50 0 true false',
    '14-16: 0 6 false false',
    '86 54 12 10 14 50',
  ]);
});

test('without finer bars it asks for them', () => {
  expect(runBoth(SOURCE, rampBars(2), { symbol }).missing).toEqual({ feeds: [{ tickerid: 'A:B', timeframe: '1' }] });
});
