import { expect, test } from 'vitest';
import { HOUR, rampBars, START } from './bars.ts';
import { indicator, plotsOf, runBoth } from './run.ts';

const na = Number.NaN;
const DAY = 24 * HOUR;

test('one failure lists all that is missing', () => {
  const source = indicator(`plot(request.security("NYSE:IBM", "D", close))
plot(request.security(ticker.heikinashi("NYSE:GE"), "", close))
plot(array.size(request.security_lower_tf("", "5", close)))
plot(request.financial("NYSE:IBM", "EBIT", "FQ"))`);
  expect(runBoth(source, rampBars(5), { symbol: { tickerid: 'X:Y' } })).toMatchObject({
    ok: false,
    kind: 'data',
    line: 3,
    missing: {
      feeds: [
        { tickerid: 'NYSE:IBM', timeframe: '1D' },
        { tickerid: 'NYSE:GE', timeframe: '60' },
        { tickerid: 'X:Y', timeframe: '5' },
      ],
      series: ['financial:NYSE:IBM:EBIT:FQ'],
    },
  });
});

test('a request that is unused, or never reached, needs no data', () => {
  const body =
    'unused = request.security("A", "D", close)\nplot(input.bool(false) ? request.security("B", "D", close) : 1, "r")';
  expect(plotsOf(indicator(body), rampBars(1)).r).toEqual([1]);
});

test('ignore_invalid_symbol gives na, and the result names the symbol', () => {
  const result = runBoth(
    indicator('plot(request.security("NOPE", "D", close, ignore_invalid_symbol = true), "r")'),
    rampBars(1),
  );
  expect([result.series.r[0], result.ignored]).toEqual([na, ['NOPE']]);
});

test('a feed serves the timeframes that can be built from it', () => {
  const feeds = [{ tickerid: 'EX:other', bars: rampBars(8, HOUR / 2), symbol: { mintick: 0.25 } }];
  const body = '[h, tick] = request.security("OTHER", "120", [high, syminfo.mintick])\nplot(h + tick, "r")';
  expect(plotsOf(indicator(body), rampBars(4), { feeds }).r).toEqual([na, 15.25, 15.25, 19.25]);
});

test('finer bars give the last, the first or all of the intrabars', () => {
  const options = { symbol: { tickerid: 'A' }, feeds: [{ tickerid: 'A', bars: rampBars(4, HOUR / 3, START + HOUR) }] };
  const body = `plot(request.security("", "20", close), "last")
plot(request.security("", "20", close, lookahead = barmerge.lookahead_on), "first")
[closes, rising] = request.security_lower_tf("", "20", [close, close > open])
plot(closes.sum(), "sum")
plot(rising.size(), "size")`;
  expect(plotsOf(indicator(body), rampBars(3), options)).toEqual({
    last: [na, 13, 14],
    first: [na, 11, 14],
    sum: [na, 36, 14],
    size: [0, 3, 1],
  });
});

test('a day closes with its last bar, also when it is cut short', () => {
  const open = Date.UTC(2024, 6, 2, 13, 30);
  const times = [0, 1, 2, 3, 4, 5, 6, 24, 25, 26, 27, 72].map((hours) => open + hours * HOUR);
  const bars = rampBars(12).map((bar, i) => ({ ...bar, time: times[i] }));
  const body = 'plot(request.security("", "D", close), "day")\nplot(request.security("", "240", close), "four")';
  const { day, four } = plotsOf(indicator(body), bars, {
    symbol: { timezone: 'America/New_York', session: '0930-1600' },
  });
  expect(day).toEqual([na, na, na, na, na, na, 17, 17, 17, 17, 21, 21]);
  expect(four).toEqual([na, na, na, 14, 14, 14, 17, 17, 17, 17, 21, 21]);
});

test("another symbol's day is not seen before it has closed", () => {
  const chart = rampBars(3, DAY, START + 14.5 * HOUR);
  const feeds = [{ tickerid: 'COIN', bars: rampBars(3, DAY), symbol: { timezone: 'UTC', session: '24x7' } }];
  const options = { symbol: { timezone: 'America/New_York', session: '0930-1600' }, feeds };
  expect(plotsOf(indicator('plot(request.security("COIN", "D", close), "r")'), chart, options).r).toEqual([na, 11, 12]);
});

test('requests that feed each other end', () => {
  const body =
    'var float a = 0\nvar float b = 0\na := nz(request.security("", "120", b + 1))\nb := nz(request.security("", "240", a + 1))\nplot(b > 0 ? 1 : 0, "r")';
  expect(plotsOf(indicator(body), rampBars(4)).r).toEqual([0, 0, 0, 1]);
});

test('a dated value shows from the bar in which it falls', () => {
  const series = { 'dividends:A:gross': [{ time: START + 1.5 * HOUR, value: 2 }] };
  const body = 'plot(request.dividends("A"), "held")\nplot(request.dividends("A", gaps = barmerge.gaps_on), "once")';
  expect(plotsOf(indicator(body), rampBars(3), { series })).toEqual({ held: [na, 2, 2], once: [na, 2, na] });
});

test('prices in another currency need its rate', () => {
  const source = indicator('plot(request.security("", "", close, currency = currency.EUR), "r")');
  expect(runBoth(source).missing).toEqual({ series: ['currency_rate:USD:EUR'] });
  expect(plotsOf(source, rampBars(2), { series: { 'currency_rate:USD:EUR': [{ time: 0, value: 0.5 }] } }).r).toEqual([
    5.5, 6,
  ]);
});
