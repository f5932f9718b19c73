import { callTool } from '@pyne/mcp-kit';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { DAY, priceAt, startServices } from '../../data/test/services.ts';
import { createCatalog } from '../src/index.ts';

const services = await startServices();
for (const [name, value] of Object.entries(services.env)) vi.stubEnv(name, value);
afterAll(services.close);
beforeEach(() => void services.requests.splice(0));

const call = async (tool, args) => (await callTool(createCatalog(), `pyne_${tool}`, args)).body;
const script = (body) => `//@version=6\nindicator("Test")\n${body}`;
const chart = { provider: 'binance', symbol: 'BTCUSDT', from: '2024-01-01', to: '2024-01-10' };
const END = Date.UTC(2024, 0, 11);

test('a script gets its bars, its requests and its imports', async () => {
  const source = script(`import me/twice/1
plot(twice.of(close), "twice")
plot(request.security("BINANCE:ETHUSDT", "1D", ta.sma(close, 21)), "other")
plot(array.size(request.security_lower_tf(syminfo.tickerid, "60", close)), "hours")
plot(syminfo.mintick, "tick")`);
  const { plots, ...reply } = await call('execute', { ...chart, source });
  expect(reply).toMatchObject({ ok: true, mock: false, bars: 10, ticker: 'BINANCE:BTCUSDT', timeframe: '1D' });
  expect(Object.values(plots).map(({ last }) => last)).toEqual([
    2 * priceAt('BTCUSDT', END),
    priceAt('ETHUSDT', END - 10 * DAY),
    24,
    0.25,
  ]);
  expect(plots.other.na_count).toBe(0);
});

test('ignore_invalid_symbol gives na only for what the provider lacks', async () => {
  const plotOf = (symbol) =>
    `plot(request.security("${symbol}", "", close, ignore_invalid_symbol = true), "${symbol}")`;
  const { plots } = await call('execute', { ...chart, source: script(`${plotOf('ETHUSDT')}\n${plotOf('NOPE')}`) });
  expect([plots.ETHUSDT.last, plots.NOPE.last]).toEqual([priceAt('ETHUSDT', END), null]);
});

test('what the provider lacks is never mocked, nor taken from another exchange', async () => {
  const source = script('plot(request.security("KRAKEN:ETHUSDT", "1D", close))');
  expect(await call('execute', { ...chart, source })).toMatchObject({
    ok: false,
    kind: 'data',
    missing: { feeds: [{ tickerid: 'KRAKEN:ETHUSDT' }] },
  });
  expect(await call('execute', { ...chart, symbol: 'NOPE', source })).toMatchObject({ ok: false, kind: 'network' });
});

test('the forming bar is marked in data, and left out of a run', async () => {
  const args = { provider: 'binance', symbol: 'BTCUSDT', period: '5d' };
  const data = await call('data', { ...args, limit: 2 });
  expect(data).toMatchObject({ bars: 5, forming: true, next_offset: 2, details: { mintick: 0.25 } });
  expect(data.open).toEqual(data.time.map((time) => priceAt('BTCUSDT', time)));
  expect(await call('execute', { ...args, source: script('plot(close)') })).toMatchObject({
    bars: 4,
    notes: [expect.stringContaining('forming')],
  });
});

test('nothing is fetched unless the call asks for it', async () => {
  const source = script('import me/other/1\nplot(request.security("ETHUSDT", "1D", close))');
  expect((await call('execute', { source, symbol: 'BTCUSDT' })).error).toContain('fetch_libraries');
  expect(await call('data', { symbol: 'AAPL' })).toMatchObject({ mock: true, bars: 365 });
  expect(services.requests).toEqual([]);
});

test('built-in scripts are listed, with the text of the open ones', async () => {
  const { listed, templates } = await call('download_builtins', { include_source: true });
  expect([listed, ...templates.map(({ kind, source }) => [kind, source])]).toEqual([
    2,
    ['study', 'the text'],
    ['', undefined],
  ]);
});
