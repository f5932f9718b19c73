import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { barsFromJson, csvOf, mockBars, parseBars, seriesFromJson } from '../src/index.ts';

const rowsOf = ({ bars }) => [...bars.time].map((_, i) => Object.values(bars).map((column) => column[i]));
const timesOf = (text, options) => [...parseBars(text, options).bars.time].map((time) => new Date(time).toJSON());
const withTimes = (...times) => `time,open,high,low,close\n${times.map((time) => `"${time}",2,3,1,2`).join('\n')}`;

const [FIRST, SECOND] = [Date.UTC(2024, 0, 15, 9, 30), Date.UTC(2024, 0, 15, 13, 45)];
const BARS = [
  [FIRST, 1234.5, 1240, 1230.25, 1238, 1500],
  [SECOND, 1238, 1241.75, 1236, 1237, 20],
];
const [A, B] = BARS.map((bar) => bar.slice(1).join(','));
const objects = BARS.map(([time, open, high, low, close, volume]) => ({ time, open, high, low, close, volume }));

describe('the same bars, as people save them', () => {
  test.each(
    Object.entries({
      TradingView: `time,open,high,low,close,Volume MA,Volume,close\n${FIRST / 1000},1234.5,1240,1230.25,1238,NaN,1500,1\n${SECOND / 1000},1238,1241.75,1236,1237,7,20,1`,
      'ISO with an offset': `time,open,high,low,close,Volume\n2024-01-15T04:30:00-05:00,${A}\n2024-01-15T19:15:00+05:30,${B}`,
      Yahoo: `Date,Open,High,Low,Close,Adj Close,Volume\n2024-01-15 09:30,1234.5,1240,1230.25,1238,1,1500\n2024-01-15 10:00,null,null,null,null,null,null\n2024-01-15 13:45,1238,1241.75,1236,1237,1,20`,
      yfinance: `Price,Open,High,Low,Close,Volume\nTicker,X,X,X,X,X\nDatetime,,,,,\n2024-01-15 09:30:00+00:00,${A}\n2024-01-15 13:45:00+00:00,${B}`,
      'Binance, in ms and then µs': `${FIRST},${A},${FIRST + 1},9,9,9,9,0\n${SECOND}000,${B},${SECOND + 1}000,9,9,9,9,0\n`,
      'Binance futures': `open_time,open,high,low,close,volume,close_time,quote_volume\n${FIRST},${A},1,2\n${SECOND},${B},1,2`,
      'MetaTrader 4': `2024.01.15,09:30,${A}\r\n2024.01.15,13:45,${B}\r\n`,
      'MetaTrader 5':
        `<DATE>,<TIME>,<OPEN>,<HIGH>,<LOW>,<CLOSE>,<TICKVOL>,<VOL>,<SPREAD>\n2024.01.15,09:30:00,${A},0,2\n2024.01.15,13:45:00,${B},0,2`.replaceAll(
          ',',
          '\t',
        ),
      'German Excel':
        '\uFEFFsep=;\r\nKurse, 2024;;;\r\n;;;\r\nDatum;Open;HIGH;low; Close ;Vol.\r\n15.01.2024 09:30;1.234,50;1.240;1.230,25;1.238;1.500\r\n;;;;;\r\n15.01.2024 13:45;1238;1241,75;1236;1237;20\r\nTotal;1;2;1;2;3',
      'American, newest first':
        'Date,Close/Last,Volume,Open,High,Low\n1/15/2024 1:45 PM,"$1,237",20,"$1,238","$1,241.75","$1,236"\n"Jan 15, 2024 9:30 AM","$1,238",1.5K,"$1,234.50","$1,240","$1,230.25"',
      'spreadsheet day numbers': `date,open,high,low,close,volume\n45306.3958333333,${A}\n45306.5729166667,${B}`,
      'compact dates and times': `<DTYYYYMMDD>,<TIME>,<OPEN>,<HIGH>,<LOW>,<CLOSE>,<VOL>\n20240115,93000,${A}\n20240115,134500,${B}`,
      'JSON objects': JSON.stringify(objects),
      'JSON lines': objects.map((bar) => JSON.stringify(bar)).join('\r\n\r\n'),
      'JSON columns': JSON.stringify({
        s: 'ok',
        ...Object.fromEntries([...'tohlcv'].map((key, i) => [key, BARS.map((bar) => bar[i])])),
      }),
      'JSON arrays of text, wrapped': JSON.stringify({
        result: { list: BARS.toReversed().map((bar) => bar.map(String)) },
      }),
      Kraken: JSON.stringify({
        error: [],
        result: { X: BARS.map(([t, o, h, l, c, v]) => [t / 1000, o, h, l, c, c, v, 3]), last: 1 },
      }),
    }),
  )('%s', (_, text) => expect(rowsOf(parseBars(text))).toEqual(BARS));
});

describe('times', () => {
  const timezone = 'America/New_York';

  test("without a zone they are the symbol's, and a repeated hour is told apart", () => {
    const local = ['2024-11-03 00:00', '2024-11-03 01:00', '2024-11-03 01:00', '2024-11-03 02:00'];
    const utc = [4, 5, 6, 7].map((hour) => `2024-11-03T0${hour}:00:00.000Z`);
    expect(timesOf(withTimes(...local), { symbol: { timezone } })).toEqual(utc);
    expect(timesOf(withTimes(...local.toReversed()), { symbol: { timezone } })).toEqual(utc);
  });

  test('a bar with only a date opens with its session', () => {
    const symbol = { timezone, session: '0930-1600' };
    expect(timesOf(withTimes('2024-07-01'), { symbol })).toEqual(['2024-07-01T13:30:00.000Z']);
  });

  test('a later date, or the option, settles the order of day and month', () => {
    expect(timesOf(withTimes('01/02/2024', '13/02/2024'))[0]).toMatch('2024-02-01');
    expect(timesOf(withTimes('01/02/2024', '01/13/2024'))[0]).toMatch('2024-01-02');
    expect(timesOf(withTimes('01/02/24', '01/03/24'), { dateOrder: 'mdy' })[0]).toMatch('2024-01-02');
  });

  test('milliseconds around 1970 are not taken for seconds', () => {
    expect([...parseBars(withTimes(-86_400_000, 0, 86_400_000)).bars.time]).toEqual([-86_400_000, 0, 86_400_000]);
  });
});

describe('a wrong or ambiguous file is refused with its line', () => {
  const HEADER = 'time,open,high,low,close\n';
  test.each([
    [withTimes('01/02/2024', '01/03/2024'), 'line 2: "01/02/2024" could be 2024-02-01 (dmy) or 2024-01-02 (mdy)'],
    [withTimes('13/01/2024', '01/14/2024'), 'line 3: "01/14/2024" is not a date with the day first'],
    [withTimes('2024-02-30'), 'line 2: "2024-02-30" is not a time'],
    [withTimes(1, 2, 3), 'line 2: "1" is not a time'],
    [
      withTimes('2024-01-02', '2024-01-03', '2024-01-02'),
      'line 4: the time 2024-01-02T00:00:00Z is also that of line 2',
    ],
    [`"A\ntitle"\n\n${HEADER}2024-01-02,2,1,3,2`, 'line 5: the high 1 is below the low 3'],
    [`${HEADER}2024-01-02,"1,234","1,236","1,230","1,235"`, 'line 2: "1,234" could be 1234 (point) or 1.234 (comma)'],
    [`${HEADER}2024-01-02,1,234.5,1,240,1,230,1,238`, 'line 2: there are 9 values under 5 column names'],
    [`${HEADER}2024-01-02,2,3,1,2\n2024-01-03,2,3`, 'line 3: the bar has no low'],
    [`${HEADER}2024-01-02,2,3,1,2\n2024-01-03;2;3;1;2`, 'line 3: the bar has no open'],
    [`${HEADER}2024-01-02,0x10,30,1,2`, 'line 2: the open "0x10" is not a number'],
    [`${HEADER}2024-01-02,"2,3,1,2\n2024-01-03,2,3,1,2`, 'line 2: a quote is out of place'],
    ['time,open,high,close,volume\n2024-01-02,2,3,2,2', 'no column for low'],
    [`[[${FIRST}, 2, 2.5, 3, 1, 9]]`, 'row 1: the high 2.5 is below the low 3'],
    ['{"time": [1, 2], "open": [1], "high": [1], "low": [1], "close": [1]}', '1 values of "open", but 2 of "time"'],
    ['', 'has no bars'],
  ])('%j', (text, message) => expect(() => parseBars(text)).toThrow(message));
});

test('rows without prices are left out with a note', () => {
  const { notes } = parseBars('time,open,high,low,close\n2024-01-02,2,3,1,2\n\n2024-01-03,,,,', {}, 'a.csv');
  expect(notes).toEqual(['a.csv, line 4: no bar, so left out.']);
});

test('bars survive being written and read, in any order and across pieces', () => {
  const timeframes = fc.constantFrom('1S', '7', '4h', '1D', '1W');
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 4000 }), timeframes, fc.boolean(), (count, timeframe, european) => {
      const bars = mockBars({ count, timeframe, seed: count });
      const { time, ...rest } = bars;
      const [header, ...lines] = [
        ...csvOf(
          time,
          Object.entries(rest).map(([title, values]) => ({ title, values })),
        ),
      ]
        .join('')
        .split('\n');
      const text = [header, ...(european ? lines.sort((a, b) => (a.slice(21) < b.slice(21) ? -1 : 1)) : lines)].join(
        '\r\n',
      );
      expect(parseBars(european ? text.replaceAll(',', ';').replaceAll('.', ',') : text).bars).toEqual(bars);
    }),
    { seed: 1, numRuns: 15 },
  );
});

test('titles stay text in a spreadsheet', () => {
  const columns = ['=1+1', '@a\nb', 'a;=b'].map((title) => ({ title, values: Float64Array.of(Number.NaN) }));
  expect([...csvOf(Float64Array.of(0), columns)].join('')).toBe(
    `time,"'=1+1","'@a\nb","a;=b"\n1970-01-01T00:00:00Z,,,\n`,
  );
});

test('a bar without volume has na', () => {
  expect(barsFromJson([{ ...objects[0], volume: undefined }], 'bars').bars.volume[0]).toBeNaN();
});

test('series keep any key, and take dates', () => {
  const series = seriesFromJson(JSON.parse('{"__proto__": [["2024-01-15", "1.5"]]}'), 'series');
  expect(Object.entries(series)).toEqual([['__proto__', [{ time: Date.UTC(2024, 0, 15), value: 1.5 }]]]);
});

test('JSON that nests without end is refused', () => {
  const deep = '['.repeat(100_000) + ']'.repeat(100_000);
  expect(() => parseBars(`[{"time":${deep},"open":1,"high":1,"low":1,"close":1}]`)).toThrow('has no bars');
  expect(() => parseBars(deep)).toThrow('The text');
});
