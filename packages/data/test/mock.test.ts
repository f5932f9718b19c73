import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mockBars, runScript } from '../src/index.ts';

const script = (body) => `//@version=6\nindicator("Test")\n${body}`;

test('mock bars are sound, and depend only on their options', () => {
  const timeframes = fc.constantFrom('5S', '1', '45', '4h', '1D', '3D', '1W', '1M');
  const symbols = fc.constantFrom(
    {},
    { timezone: 'America/Chicago', session: '1700-1600', mintick: 0.25 },
    { timezone: 'Asia/Tokyo', session: '0900-1130,1230-1500', mintick: 1e-5 },
  );
  fc.assert(
    fc.property(timeframes, symbols, fc.nat(), (timeframe, symbol, seed) => {
      const options = { count: 300, timeframe, symbol, seed };
      const { time, open, high, low, close, volume } = mockBars(options);
      const sound = (each, i) =>
        each > (time[i - 1] ?? -Infinity) &&
        low[i] > 0 &&
        volume[i] > 0 &&
        low[i] <= Math.min(open[i], close[i]) &&
        high[i] >= Math.max(open[i], close[i]);
      expect([time.length, time.every(sound)]).toEqual([300, true]);
      expect(mockBars(options).close).toEqual(close);
      expect(mockBars({ ...options, seed: seed + 1 }).close).not.toEqual(close);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('mock bars keep to the session', () => {
  const { time } = mockBars({
    count: 70,
    timeframe: '1h',
    symbol: { timezone: 'America/New_York', session: '0930-1600' },
  });
  const dates = [...time].map((each) => new Date(each));
  expect(new Set(dates.map((date) => date.getUTCDay()))).toEqual(new Set([1, 2, 3, 4, 5]));
  expect(new Set(dates.map((date) => date.toJSON().slice(11, 16)))).toEqual(
    new Set([14, 15, 16, 17, 18, 19, 20].map((hour) => `${hour}:30`)),
  );
});

test('finer mock bars add up to the chart', async () => {
  const source = script(`[h, l, c, v] = request.security_lower_tf(syminfo.tickerid, "5", [high, low, close, volume])
plot(h.size(), "n")
plot(h.max() == high and l.min() == low and c.last() == close and v.sum() == volume ? 1 : 0, "same")`);
  const { outcome, mockFeeds } = await runScript(
    source,
    { mock: { count: 30 } },
    { timeframe: '1h', symbol: { tickerid: 'X:Y' } },
  );
  expect(mockFeeds).toEqual([{ tickerid: 'X:Y', timeframe: '5' }]);
  expect(outcome.series).toEqual({ n: new Float64Array(30).fill(12), same: new Float64Array(30).fill(1) });
});

test('another symbol is mocked for mock bars, and never for real ones', async () => {
  const source = script('plot(request.security("NYSE:IBM", "1D", close), "ibm")');
  const mocked = await runScript(source, { mock: { count: 20 } });
  expect(mocked.outcome.series.ibm).toEqual(mockBars({ count: 20, symbol: { tickerid: 'NYSE:IBM' } }).close);
  const { bars } = mocked;
  expect((await runScript(source, { bars })).outcome.missing).toEqual({
    feeds: [{ tickerid: 'NYSE:IBM', timeframe: '1D' }],
  });
  await expect(runScript(source, { mock: { count: 20 } }, { feeds: [{ tickerid: 'IBM', bars }] })).rejects.toThrow(
    'never mixed',
  );
});

test('a timeframe that the bars contradict is refused', async () => {
  const bars = mockBars({ count: 20, timeframe: '15' });
  await expect(runScript(script('plot(1)'), { bars }, { timeframe: '1D' })).rejects.toThrow('those of 15');
});
