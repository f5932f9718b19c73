import { callTool } from '@pyne/mcp-kit';
import { expect, test } from 'vitest';
import { createCatalog } from '../src/index.ts';

const call = async (tool, args) => (await callTool(createCatalog(), `pyne_${tool}`, args)).body;
const script = (body) => `//@version=6\nindicator("Test")\n${body}`;
const ohlcv = [10, 12, 17, 13].map((close, day) => [Date.UTC(2024, 0, 1 + day), close, close, close, close, 1]);

test('a plot is summed up by its last values', async () => {
  expect(await call('execute', { source: script('plot(ta.sma(close, 2), "mean")'), ohlcv, sample: 2 })).toMatchObject({
    ok: true,
    file: '<mcp>',
    bars: 4,
    timeframe: '1D',
    mock: false,
    notes: [],
    plots: { mean: { len: 4, last: 15, na_count: 1, sample: [14.5, 15] } },
  });
});

test('titles such as constructor and __proto__ stay data', async () => {
  const source = script('plot(input.int(1, "constructor") + input.int(1, "__proto__"), "__proto__")');
  const { plots } = await call('execute', { source, inputs: JSON.parse('{"constructor": 5, "__proto__": 2}') });
  expect(Object.entries(plots).map(([title, { last }]) => [title, last])).toEqual([['__proto__', 7]]);
});

test('the symbol, feeds and series reach the script', async () => {
  const source = script(`plot(syminfo.mintick * syminfo.pointvalue, "tick")
plot(request.security("X:Y", "1D", close), "other")
plot(request.economic("US", "GDP"), "gdp")`);
  const { missing, error } = await call('execute', { source, ohlcv });
  expect(missing).toEqual({ feeds: [{ tickerid: 'X:Y', timeframe: '1D' }], series: ['economic:US:GDP'] });
  expect(error).toContain('the argument feeds: [{"tickerid":"X:Y","timeframe":"1D","path":"FILE"}]');
  const supplied = {
    feeds: [{ tickerid: 'X:Y', ohlcv }],
    series: { 'economic:US:GDP': [{ time: '2024-01-02', value: 3 }] },
  };
  const { plots } = await call('execute', { source, ohlcv, mintick: 0.25, pointvalue: 50, ...supplied });
  expect([plots.tick.last, plots.other.last, plots.gdp.sample]).toEqual([12.5, 13, [null, 3, 3, 3]]);
});

test('drawings, alerts and logs are counted, and listed by the page on request', async () => {
  const source = script(`if barstate.islast
    box.new(0, 2, 1, 1, bgcolor = #FF000080)
    alert("up")
log.info("bar {0}", bar_index)`);
  const { extras } = await call('execute', { source, bars: 250 });
  expect(extras).toMatchObject({ drawings_count: 1, logs_count: 250 });
  expect(extras).not.toHaveProperty('logs');
  const first = (await call('execute', { source, bars: 250, include_trades: true })).extras;
  expect(first).toMatchObject({ drawings: [{ type: 'box', top: 2, bgcolor: '#FF000080' }], next_offset: 200 });
  const { logs } = (await call('execute', { source, bars: 250, include_trades: true, offset: 200 })).extras;
  expect([logs.length, logs[0].message]).toEqual([50, 'bar 200']);
});

test('a failure gives its line and bar', async () => {
  const reply = await call('execute', { source: script('a = array.from(1, 2)\nplot(a.get(bar_index))'), ohlcv });
  expect(reply).toMatchObject({ ok: false, kind: 'runtime', line: 4, bar: 2, bar_time: '2024-01-03T00:00:00Z' });
});

test.each([
  [{ sample: 65 }, 'from 1 to 64'],
  [{ timeout_seconds: 121 }, 'at most 120'],
  [{ bars: 10_000_001 }, 'to 10000000'],
  [{ ohlcv: Array(100_001).fill(ohlcv[0]) }, 'limit of 100,000'],
  [{ source: undefined }, 'There is no script'],
])('a limit is refused, not clamped (%#)', async (args, message) => {
  const reply = await call('execute', { source: script('plot(1)'), ...args });
  expect(reply).toMatchObject({ ok: false, kind: 'io', error: expect.stringContaining(message) });
});

test('a check lists errors of syntax and of types together', async () => {
  const reply = await call('check', { source: script('a = 1 +* 2\nplot(clse)\nplot("x")'), max_errors: 2 });
  expect(reply).toMatchObject({
    ok: true,
    ok_count: 0,
    fail_count: 1,
    files: [{ ok: false, line: 3, error_count: 3 }],
  });
  expect(reply.files[0].errors.map(({ code, line }) => [code, line])).toEqual([
    ['E001', 3],
    ['E101', 4],
  ]);
});
