import { describe, expect, onTestFinished, test } from 'vitest';
import { ccxt } from '../src/providers/ccxt.ts';
import { MarketData, PineFacade } from '../src/providers.ts';
import { DAY, HOUR, priceAt, standard, startServices } from './services.ts';

async function open(name, answer?, options = {}) {
  const services = await startServices(answer);
  onTestFinished(services.close);
  return { ...services, market: new MarketData(name, { env: services.env, retryMs: 1, ...options }) };
}

const at = (text) => Date.parse(`${text}Z`);
const times = ({ bars }) => [...bars.time].map((time) => new Date(time).toJSON().slice(0, 16));
const JANUARY = { from: at('2024-01-01T00:00'), to: at('2024-01-31T23:59') };

describe('binance', () => {
  const request = { symbol: 'btc/usdt', timeframe: '15m', ...JANUARY };

  test('pages without a gap or a repeat, and then answers from the cache', async () => {
    const { market, requests } = await open('binance');
    const { bars, symbol, forming } = await market.bars(request);
    expect([...bars.time]).toEqual(Array.from({ length: 31 * 96 }, (_, i) => JANUARY.from + (i * HOUR) / 4));
    expect(symbol).toMatchObject({ tickerid: 'BINANCE:BTCUSDT', mintick: 0.25, mincontract: 0.001, currency: 'USDT' });
    expect(forming).toBe(false);
    await market.bars(request);
    expect(requests).toHaveLength(4);
  });

  test('builds a timeframe that it lacks from whole bars, and marks the forming one', async () => {
    const { market } = await open('binance');
    const weeks = await market.bars({
      symbol: 'ETHUSDT',
      timeframe: '1w',
      from: at('2024-01-03T00:00'),
      to: at('2024-01-16T00:00'),
    });
    expect(times(weeks)).toEqual(['2024-01-08T00:00', '2024-01-15T00:00']);
    expect([...weeks.bars.volume]).toEqual([7, 7]);
    expect(weeks.bars.close[1]).toBe(priceAt('ETHUSDT', at('2024-01-22T00:00')));
    expect((await market.bars({ symbol: 'ETHUSDT', timeframe: '1d', period: '5d' })).forming).toBe(true);
  });

  test('perpetuals come from the futures API', async () => {
    const { market, requests } = await open('binance');
    await market.bars({ ...request, symbol: 'BINANCE:BTCUSDT.P' });
    expect(requests.every(({ pathname }) => pathname.startsWith('/fapi/v1/'))).toBe(true);
  });

  test('throttling and faults are tried again', async () => {
    const failures = [{ status: 429, body: '' }, { status: 503, body: '' }, '<html>'];
    const { market } = await open('binance', (path, query, count) => failures[count - 1] ?? standard(path, query));
    expect((await market.bars(request)).bars.time).toHaveLength(31 * 96);
  });

  test.each([
    [{ status: 418, body: '', headers: { 'retry-after': '120' } }, 'Try again in 120 s', 1],
    [{ status: 429, body: '', headers: { 'retry-after': '60' } }, 'Try again in 60 s', 1],
    [{ status: 451, body: '' }, 'this region', 1],
    [{ status: 400, body: { code: -1121, msg: 'Invalid symbol.' } }, 'Invalid symbol', 1],
    [{ status: 500, body: '' }, 'HTTP 500', 4],
    [{ symbols: 3 }, 'unknown form', 1],
  ])('%j fails', async (reply, message, tries) => {
    const { market, requests } = await open('binance', () => reply);
    await expect(market.bars(request)).rejects.toThrow(message);
    expect(requests).toHaveLength(tries);
  });

  test('too long a span, or the symbol of another exchange, is refused before any request', async () => {
    const { market, requests } = await open('binance');
    await expect(market.bars({ symbol: 'BTCUSDT', timeframe: '1m', period: 'max' })).rejects.toThrow('1 million');
    await expect(market.bars({ ...request, symbol: 'KRAKEN:BTCUSDT' })).rejects.toThrow('no symbol');
    expect(requests).toEqual([]);
  });
});

describe('yahoo', () => {
  function chart(rows) {
    const regular = { start: at('2024-11-29T14:30') / 1000, end: at('2024-11-29T18:00') / 1000 };
    const meta = {
      symbol: 'AAPL',
      currency: 'USD',
      instrumentType: 'EQUITY',
      exchangeTimezoneName: 'America/New_York',
      gmtoffset: -18_000,
      priceHint: 2,
      currentTradingPeriod: { regular },
    };
    const prices = rows.map(([, price]) => price && Math.fround(price));
    const quote = {
      open: prices,
      high: prices,
      low: prices,
      close: prices,
      volume: rows.map(([, , volume = 10]) => volume),
    };
    const data =
      rows.length > 0
        ? { timestamp: rows.map(([time]) => at(time) / 1000), indicators: { quote: [quote] } }
        : { indicators: { quote: [{}] } };
    return () => ({ chart: { result: [{ meta, ...data }], error: null } });
  }

  test('days lose their empty rows, their repeated last row and their float dust', async () => {
    const rows = [
      ['2024-01-02T14:30', 187.15],
      ['2024-01-03T14:30', null],
      ['2024-01-04T14:30', 1],
      ['2024-01-04T19:12', 181.91],
    ];
    const fetched = await (await open('yahoo', chart(rows))).market.bars({
      symbol: 'AAPL',
      timeframe: '1d',
      ...JANUARY,
    });
    expect(times(fetched)).toEqual(['2024-01-02T14:30', '2024-01-04T14:30']);
    expect([...fetched.bars.close]).toEqual([187.15, 181.91]);
    expect(fetched.symbol).toMatchObject({
      session: '0930-1600',
      timezone: 'America/New_York',
      mintick: 0.01,
      type: 'stock',
    });
  });

  test('half hours are built from quarters, and the latest price joins its bar', async () => {
    const rows = [
      ['2024-01-02T14:30', 1],
      ['2024-01-02T14:45', 2],
      ['2024-01-02T15:00', 3],
      ['2024-01-02T15:07', 4, 0],
    ];
    const { market, requests } = await open('yahoo', chart(rows));
    const { bars } = await market.bars({ symbol: '^GSPC', timeframe: '30m', ...JANUARY });
    expect([[...bars.close], [...bars.volume]]).toEqual([
      [2, 4],
      [20, 10],
    ]);
    expect([requests[0].pathname, requests[0].searchParams.get('interval')]).toEqual([
      '/v8/finance/chart/%5EGSPC',
      '15m',
    ]);
  });

  test('minutes are asked for in windows of at most eight days, and no bars is an error', async () => {
    const { market, requests } = await open('yahoo', chart([]));
    await expect(market.bars({ symbol: 'AAPL', timeframe: '1m', period: '20d' })).rejects.toThrow('no bars of AAPL');
    expect(
      requests.map(({ searchParams: query }) => Math.round((query.get('period2') - query.get('period1')) / 86_400)),
    ).toEqual([7, 7, 6]);
  });

  test('its own words explain a refusal', async () => {
    const body = {
      chart: { result: null, error: { code: 'Unprocessable Entity', description: 'Only the last 60 days.' } },
    };
    const { market } = await open('yahoo', () => ({ status: 422, body }));
    await expect(market.bars({ symbol: 'AAPL', timeframe: '5m', period: '1y' })).rejects.toThrow(
      'Only the last 60 days.',
    );
  });

  test.each([
    ['NYSE:BRK.B', 'BRK-B'],
    ['LSE:BP.', 'BP.L'],
    ['SP:SPX', '^GSPC'],
    ['OANDA:EURUSD', 'EURUSD=X'],
    ['BMV:AAPL'],
    ['AAPL;session=extended'],
  ])('%s is %s', (tickerid, symbol?) => expect(new MarketData('yahoo').symbolFor(tickerid)).toBe(symbol));
});

describe('alphavantage', () => {
  const series = (...stamps) => ({
    'Meta Data': { '2. Symbol': 'IBM', '5. Time Zone': 'US/Eastern' },
    'Time Series': Object.fromEntries(
      stamps.map((stamp, i) => [
        stamp,
        { '1. open': '1', '2. high': '9', '3. low': '1', '4. close': `${i + 2}.5`, '5. volume': '7' },
      ]),
    ),
  });
  const withKey = (answer, splits = []) =>
    open('alphavantage', (path, query) => (query.function === 'SPLITS' ? { data: splits } : answer(path, query)), {
      apiKey: 'SECRET1',
    });
  const daily = { symbol: 'IBM', timeframe: '1d', ...JANUARY };

  test('a free key gets the compact series, oldest first, and is told so', async () => {
    const premium = { Information: 'The outputsize=full parameter value is a premium feature.' };
    const { market } = await withKey((_, { outputsize }) =>
      outputsize ? premium : series('2024-01-03', '2024-01-02'),
    );
    const fetched = await market.bars(daily);
    expect([times(fetched), [...fetched.bars.close]]).toEqual([
      ['2024-01-02T14:30', '2024-01-03T14:30'],
      [3.5, 2.5],
    ]);
    expect(fetched.notes.join()).toContain('last 100 days');
  });

  test('days are adjusted for a split, and weeks that hold one are refused', async () => {
    const splits = ['2999-01-04', '2024-01-10', '2020-01-02'].map((day) => ({
      effective_date: day,
      split_factor: '2.0',
    }));
    const { market } = await withKey(() => series('2024-01-10', '2024-01-09'), splits);
    const { close, volume } = (await market.bars(daily)).bars;
    expect([...close, ...volume]).toEqual([1.75, 2.5, 14, 7]);
    await expect(market.bars({ ...daily, timeframe: '1w' })).rejects.toThrow('split of IBM on 2024-01-10');
  });

  test('weeks, which it stamps with their last day, open on Monday', async () => {
    const { market } = await withKey(() => series('2024-01-26', '2024-01-12'));
    expect(times(await market.bars({ ...daily, timeframe: '1w' }))).toEqual(['2024-01-08T14:30', '2024-01-22T14:30']);
  });

  test('intraday bars come month by month, in local time', async () => {
    const { market } = await withKey((_, { month }) => series(`${month}-15 09:30:00`));
    const fetched = await market.bars({
      symbol: 'IBM',
      timeframe: '5m',
      from: at('2024-02-10T00:00'),
      to: at('2024-03-20T00:00'),
    });
    expect(times(fetched)).toEqual(['2024-02-15T14:30', '2024-03-15T13:30']);
  });

  test('no failure shows the key', async () => {
    const { market, requests } = await withKey(() => ({
      Information: 'We have detected your API key as SECRET1: 25 requests per day.',
    }));
    await expect(market.bars(daily)).rejects.toThrow('your API key as ***:');
    expect(requests).toHaveLength(1);
    await expect((await open('alphavantage')).market.bars(daily)).rejects.toThrow('ALPHAVANTAGE_API_KEY');
  });
});

test('ccxt pages over an empty stretch, and tries again after throttling', async () => {
  let calls = 0;
  const exchange = {
    timeframes: { '1h': 60, '1d': 1440 },
    precisionMode: 4,
    features: { spot: { fetchOHLCV: { limit: 5 } } },
    loadMarkets: async () => ({
      a: { symbol: 'BTC/USD', base: 'BTC', quote: 'USD', spot: true, precision: { price: 0.1 } },
    }),
    async fetchOHLCV(_symbol, _timeframe, since, limit) {
      if (++calls === 2) throw Object.assign(new Error('slow down'), { name: 'RateLimitExceeded' });
      return Array.from({ length: limit }, (_, i) => [since + i * DAY, 1, 1, 1, 1, 1]).filter(
        ([time]) => time >= at('2024-01-12T00:00'),
      );
    },
  };
  const options = { exchange: 'kraken', retryMs: 1 };
  const market = new MarketData(
    'ccxt',
    options,
    ccxt(options, async () => exchange),
  );
  const { bars, symbol } = await market.bars({ symbol: 'KRAKEN:BTCUSD', timeframe: '1d', ...JANUARY });
  expect([bars.time.length, symbol.tickerid, symbol.mintick]).toEqual([20, 'KRAKEN:BTCUSD', 0.1]);
});

test('pine-facade gives the library of exactly that id, and no closed script', async () => {
  const facade = new PineFacade({ env: (await open('binance')).env });
  expect(await facade.find('me/twice/1')).toMatchObject({
    namespace: 'me',
    version: 1,
    source: expect.stringContaining('2 * x'),
  });
  expect(await facade.find('me/twice/2')).toBeUndefined();
  expect(await facade.source('STD;Open%1one', '4.0')).toBe('the text');
  expect(await facade.source('STD;Closed', '1.0')).toBeUndefined();
});
