import { once } from 'node:events';
import { createServer } from 'node:http';

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

/** A local server, and the variables that send every service to it. `answer` gives a body, or { status, body, headers }. */
export async function startServices(answer = standard) {
  const requests = [];
  const server = createServer((request, response) => {
    const url = new URL(request.url, 'http://local');
    requests.push(url);
    const reply = answer(url.pathname, Object.fromEntries(url.searchParams), requests.length);
    const { status = 200, body = reply, headers } = reply.status ? reply : {};
    response.writeHead(status, headers).end(typeof body === 'string' ? body : JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const base = `http://127.0.0.1:${server.address().port}`;
  const names = ['YAHOO', 'ALPHAVANTAGE', 'BINANCE', 'BINANCE_FUTURES', 'PINE_FACADE'];
  const env = { PYNE_OFFLINE: '1', ...Object.fromEntries(names.map((name) => [`PYNE_${name}_URL`, base])) };
  return { env, requests, close: () => void server.close().closeAllConnections() };
}

const SCALES = { BTCUSDT: 2, ETHUSDT: 1 };
const STEPS = { '1m': 60_000, '15m': HOUR / 4, '1h': HOUR, '1d': DAY };

/** The price of a Binance symbol at a time: the hours since 1970, times the symbol's scale. */
export const priceAt = (symbol, time) => (time / HOUR) * SCALES[symbol];

function binance(path, { symbol, interval, startTime, endTime, limit }) {
  if (!SCALES[symbol]) return { status: 400, body: { code: -1121, msg: 'Invalid symbol.' } };
  const filters = [
    { filterType: 'PRICE_FILTER', tickSize: '0.25000000' },
    { filterType: 'LOT_SIZE', stepSize: '0.00100000' },
  ];
  if (path.endsWith('exchangeInfo'))
    return { symbols: [{ symbol, baseAsset: symbol.slice(0, 3), quoteAsset: 'USDT', filters }] };
  const step = STEPS[interval];
  const rows = [];
  for (let time = Math.ceil(startTime / step) * step; time <= endTime && rows.length < limit; time += step) {
    const [open, close] = [time, time + step].map((each) => String(priceAt(symbol, each)));
    rows.push([time, open, close, open, close, '1', time + step - 1, '0', 1, '0', '0', '0']);
  }
  return rows;
}

/** Binance and pine-facade, as they answer when all is well. */
export function standard(path, query) {
  if (/^\/f?api\//.test(path)) return binance(path, query);
  if (path === '/list/') {
    return [
      { scriptName: 'Open one', scriptIdPart: 'STD;Open%1one', version: '4.0', extra: { kind: 'study' } },
      { scriptName: 'Closed one', scriptIdPart: 'STD;Closed', version: '1.0' },
    ];
  }
  if (path === '/lib_list/')
    return ['Me/twice/10', 'Me/twice/1'].map((libId) => ({ libId, scriptIdPart: `PUB;${libId.at(-1)}` }));
  if (path === '/get/PUB%3B1/1') return { source: '//@version=6\r\nlibrary("twice")\r\nexport of(float x) => 2 * x' };
  if (path === '/get/STD%3BOpen%251one/4.0') return { source: 'the text' };
  return { status: 401, body: {} };
}
