import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { DAY, HOUR, priceAt, standard, startServices } from '../../data/test/services.ts';
import { advance } from '../src/advance.ts';
import { readBody, scriptRecord } from '../src/schemas.ts';

const ARMED = Date.UTC(2024, 2, 5, 20);
const HOURS = 30;
/** When each bar after the deployment closes. */
const CLOSES = Array.from({ length: HOURS }, (_, i) => ARMED + (i + 1) * HOUR);
const LAST = CLOSES.at(-1);
const eth = (time) => priceAt('ETHUSDT', time);
/** The open of the period that a bar belongs to, by the time that the bar closes. */
const openOf = (close, period) => Math.floor((close - 1) / period) * period;

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

/** The messages of an hourly script, on a server that is up at these times. */
async function messages(body, times, answer = standard) {
  const provider = await startServices(answer);
  onTestFinished(provider.close);
  for (const [name, value] of Object.entries(provider.env)) vi.stubEnv(name, value);
  const script = `//@version=6\n${body.includes('strategy.') ? 'strategy' : 'indicator'}("T")\n${body}`;
  const request = { id: 't', script, timeframe: '1h', data_source: 'binance', period: '5d' };
  let position = { record: readBody(scriptRecord, JSON.stringify(request)), armedAt: ARMED, liveAfter: null };
  const sent = [];
  for (const time of times) {
    vi.setSystemTime(time + 1000);
    const done = await advance(position);
    if (done.error) throw new Error(done.error);
    position = { ...position, bars: done.bars, liveAfter: done.liveAfter };
    sent.push(...done.letters.flatMap(({ body }) => JSON.parse(body).alerts.map(({ message }) => message)));
  }
  return sent;
}

const asking = (timeframe, expression, symbol = 'BINANCE:ETHUSDT') =>
  `request.security("${symbol}", "${timeframe}", ${expression})`;

test.each([
  ['the close of the day so far', asking('1D', 'close'), eth],
  ['the high of the week so far', asking('1W', 'high'), eth],
  ['the volume so far', asking('180', 'volume'), (now) => (now - openOf(now, 3 * HOUR)) / HOUR],
  ['bars that straddle those of the chart', asking('45', 'close'), eth],
  ['the close with lookahead', asking('1D', 'close, lookahead = barmerge.lookahead_on'), eth],
  ["yesterday's close", asking('1D', 'close[1], lookahead = barmerge.lookahead_on'), (now) => eth(openOf(now, DAY))],
  ['an average', asking('1D', 'ta.sma(close, 2)'), (now) => (eth(now) + eth(openOf(now, DAY))) / 2],
  ['two timeframes', `${asking('60', 'close')} + ${asking('1D', 'close')}`, (now) => 2 * eth(now)],
  ['two spellings', `${asking('1D', 'close')} + ${asking('1D', 'close', 'ETHUSDT')}`, (now) => 2 * eth(now)],
])('missed bars see what was known when they closed: %s', async (_, value, expected) => {
  const sent = await messages(`alert(str.tostring(${value}))`, [ARMED, LAST]);
  expect(sent.map(Number)).toEqual(CLOSES.map(expected));
});

test('state and fills are the same with and without downtime', async () => {
  const body = `day = ${asking('1D', 'close')}
var sum = 0.0
sum += barstate.isrealtime ? day : 0
if day == ${eth(CLOSES[1])}
    strategy.entry("L", strategy.long, 0.001, alert_message = "filled")
alert(str.tostring(sum))`;
  const sums = CLOSES.map((_, i) => String(CLOSES.slice(0, i + 1).reduce((sum, now) => sum + eth(now), 0)));
  for (const times of [CLOSES, [CLOSES[1], LAST]])
    expect(await messages(body, times)).toEqual(sums.toSpliced(2, 0, 'filled'));
});

test('without shorter bars, a day that was open has only its opening price', async () => {
  const daily = (path, query) => (query.symbol === 'ETHUSDT' && query.interval === '1h' ? [] : standard(path, query));
  const sent = await messages(`alert(str.tostring(${asking('1D', 'close')}))`, [ARMED, LAST], daily);
  expect(sent.map(Number)).toEqual(CLOSES.map((now) => eth(Math.floor(now / DAY) * DAY)));
});

test('a symbol is na until it is listed', async () => {
  const listed = Date.UTC(2024, 2, 6);
  const late = (path, query) =>
    standard(path, query.symbol === 'ETHUSDT' ? { ...query, startTime: Math.max(listed, query.startTime) } : query);
  const sent = await messages(`alert(str.tostring(${asking('1D', 'close')}))`, [LAST], late);
  expect(sent.map(Number)).toEqual(CLOSES.map((now) => (now > listed ? eth(now) : Number.NaN)));
});

test('a request that the provider cannot serve fails with its reason', async () => {
  await expect(messages(`plot(${asking('1D', 'close', 'NASDAQ:AAPL')})`, [ARMED])).rejects.toThrow(
    'Line 3: binance has no symbol that is known to be NASDAQ:AAPL.',
  );
});
