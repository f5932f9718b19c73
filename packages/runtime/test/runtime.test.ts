import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Runtime } from '../src/index.ts';
import { HOUR, rampBars } from './bars.ts';
import { indicator, MODES, plotsOf, runBoth } from './run.ts';

describe('failures', () => {
  test.each([
    ['x = (1 +', { kind: 'parse', line: 3 }],
    ['plot(clsoe)', { kind: 'compile', line: 3, column: 5, error: '"clsoe" is not defined. Did you mean "close"?' }],
    ['plot(array.get(array.from(1, 2), bar_index))', { kind: 'runtime', line: 3, column: 5, bar: 2 }],
    ['import a/b/1\nplot(b.f())', { kind: 'data', line: 3, missing: { libraries: ['a/b/1'] } }],
  ])('%s', (body, failure) => expect(runBoth(indicator(body))).toMatchObject({ ok: false, ...failure }));

  test.each([
    [[], {}, 'no bars'],
    [rampBars(3).reverse(), {}, 'each later than the one before'],
    [rampBars(3, 60), {}, 'milliseconds, not seconds'],
    [[{ time: 0, open: 1, high: 1, low: 1, close: '1' }], {}, 'no number for "close"'],
    [rampBars(3), { timeframe: 'fortnight' }, 'not a timeframe'],
    [rampBars(3), { symbol: { timezone: 'Mars/Olympus' } }, 'not a time zone'],
    [rampBars(3), { symbol: { mintick: 0 } }, 'mintick'],
  ])('bad bars or options %#', (bars, options, words) =>
    expect(runBoth(indicator('plot(close)'), bars, options)).toMatchObject({
      kind: 'data',
      error: expect.stringContaining(words),
    }),
  );
});

test.each([
  [HOUR / 4, '15'],
  [5000, '5S'],
  [24 * HOUR, '1D'],
  [7 * 24 * HOUR, '1W'],
  [30 * 24 * HOUR, '1M'],
])('bars %i ms apart are on timeframe %s, whatever gaps they have', (step, timeframe) => {
  const bars = rampBars(70, step).filter((_, i) => i % 7 < 5);
  expect(Runtime.run(indicator('plot(close)'), bars).timeframe).toBe(timeframe);
});

describe('inputs', () => {
  const source = indicator(`enum Speed
    slow = "Slow"
    fast = "Fast"
length = input.int(2, "Length", minval = 1)
again = input.int(3, "Length")
factor = input(1.5)
source = input.source(close, "Source")
speed = input.enum(Speed.slow, "Speed")
side = input.string("up", "Side", ["up", "down"])
plot(length * 10 + again), plot(source * factor), plot(speed == Speed.fast and side == "down" ? 1 : 0)`);

  test('overrides last for one run', () => {
    const script = Runtime.prepare(source);
    const firstBar = (inputs) => Object.values(script.run(rampBars(1), { inputs }).series).map(([value]) => value);
    expect(firstBar({ Length: 4, Length_2: 5, factor: 2, Source: 'hl2', Speed: 'Fast', Side: 'down' })).toEqual([
      45, 21, 1,
    ]);
    expect(firstBar({})).toEqual([23, 16.5, 0]);
    expect(script.inputs.map((input) => [input.type, input.default])).toEqual([
      ['int', 2],
      ['int', 3],
      ['float', 1.5],
      ['source', 'close'],
      ['enum', 'Slow'],
      ['string', 'up'],
    ]);
  });

  test.each([
    [{ Lenght: 3 }, 'Did you mean "Length"?'],
    [{ Length: 0 }, 'at least 1'],
    [{ Length: 1.5 }, 'a whole number'],
    [{ Side: 'left' }, 'one of "up", "down"'],
    [{ Source: 'constructor' }, 'one of "open"'],
  ])('%j is refused', (inputs, words) => expect(Runtime.run(source, rampBars(1), { inputs }).error).toContain(words));
});

test('plots carry their titles, styles and colours', () => {
  const { series, plots } = runBoth(
    indicator(`a = plot(close, "Line", bar_index == 0 ? #FF0000 : na, style = plot.style_area, offset = 2)
b = plot(open, "Line", #00FF0080)
plotshape(bar_index == 1)
fill(a, b, #0000FF)
hline(5)
plotcandle(open, high, low, close)`),
    rampBars(2),
  );
  expect(Object.keys(series)).toEqual(['Line', 'Line_2', 'plot_2']);
  expect([...series.plot_2]).toEqual([0, 1]);
  expect(plots).toMatchObject([
    { colors: { color: Float64Array.of(0xff0000ff, Number.NaN) }, style: { style: 'area', offset: 2 } },
    { colors: { color: 0x00ff0080 } },
    { kind: 'plotshape' },
    { kind: 'fill', style: { plot1: 0, plot2: 1 } },
    { kind: 'hline', style: { price: 5 } },
    { kind: 'plotcandle', values: { high: Float64Array.of(12, 13) } },
  ]);
});

test('libraries export functions, methods, types, enums and constants, each with its own version', () => {
  const library = (name, version, body) => ({
    namespace: 'me',
    name,
    version: 1,
    source: `//@version=${version}\nlibrary("${name}")\n${body}`,
  });
  const libraries = [
    library('old', 5, 'HALF = 1 / 2\nexport half() => HALF\nplot(close)'),
    library(
      'ta',
      6,
      `import me/old/1
export const int STEP = 10
export enum Way
    up
    down
export type Meter
    float total = 0
export method feed(Meter this, Way way) =>
    this.total += (way == Way.up ? STEP : -STEP) + old.half()
export last(array<float> items) => items.last()`,
    ),
  ];
  const body =
    'import me/ta/1\nvar ta.Meter meter = ta.Meter.new()\nplot(meter.feed(ta.Way.up) + ta.STEP + ta.sma(1, 1), "r")';
  expect(plotsOf(indicator(body), rampBars(2), { libraries })).toEqual({ r: [21, 31] });
  expect(
    runBoth(indicator('import me/ta/1\nplot(ta.last(array.new<float>()))'), rampBars(1), { libraries }),
  ).toMatchObject({ kind: 'runtime', line: 4 });
});

test('an array behaves as a list does', () => {
  const step = fc.tuple(
    fc.constantFrom('push', 'unshift', 'insert', 'pop', 'shift', 'remove'),
    fc.nat(99),
    fc.integer({ min: 1, max: 90 }),
  );
  const property = fc.property(fc.array(step, { maxLength: 12 }), (steps) => {
    const list = [];
    const lines = steps.flatMap(([name, at, times], value) => {
      const adds = ['push', 'unshift', 'insert'].includes(name);
      const count = adds ? times : Math.min(times, list.length);
      for (let i = 0; i < count; i++) {
        const index =
          { push: list.length, pop: list.length - 1, unshift: 0, shift: 0 }[name] ?? at % (list.length + Number(adds));
        list.splice(index, Number(!adds), ...(adds ? [value * 100 + i] : []));
      }
      const values = [
        /insert|remove/.test(name) && `${at} % (a.size() + ${Number(adds)})`,
        adds && `${value * 100} + i`,
      ];
      return count ? `for i = 0 to ${count - 1}\n    a.${name}(${values.filter(Boolean)})` : [];
    });
    const body = `build() =>\n${['a = array.new<int>()', ...lines, 'a'].join('\n').replace(/^/gm, '    ')}\nvar a = build()\nplot(bar_index < a.size() ? a.get(bar_index) : na, "r")`;
    expect(plotsOf(indicator(body), rampBars(list.length + 1)).r).toEqual([...list, Number.NaN]);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

describe.each(MODES)('limits, %s', (mode) => {
  const run = (body, options = {}, bars = rampBars(2)) => Runtime.run(indicator(body), bars, { mode, ...options });
  const lines = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join('\n');

  test.each([
    'x = 0\nwhile true\n    x += 1',
    'for i = 0 to 1e15\n    continue',
    'a = array.new<float>(100000, 1)\nwhile true\n    a.sort()',
    's = str.repeat("a", 40000)\nt = str.repeat("a", 300) + "b" + str.repeat("a", 300)\nn = 0\nwhile n >= 0\n    n += str.contains(n < 0 ? t : s, t) ? 1 : 2',
    'spin() =>\n    while true\n        1\nplot(request.security("", "120", spin()))',
  ])('an endless loop ends at the timeout %#', (body) =>
    expect(run(body, { timeoutSeconds: 0.05 })).toMatchObject({ kind: 'runtime', timedOut: true, bar: 0 }),
  );

  test('onProgress can cancel', () => {
    const seen = [];
    expect(run('plot(close)', { onProgress: (done) => seen.push(done) < 2 }, rampBars(5000)).error).toContain(
      'cancelled',
    );
    expect(seen).toHaveLength(2);
  });

  test('memory is counted', () =>
    expect(run('plot(close)', { memoryLimitBytes: 4000 }, rampBars(1000)).error).toContain('memory limit'));

  const CHAIN =
    'type Link\n    Link next\n    array<float> held\nLink last = na\nwhile true\n    last := Link.new(last, ';

  test.each([
    ['objects', `${CHAIN}na)\nplot(last.held.size())`],
    ['arrays', `${CHAIN}array.new<float>(100000, close))\nplot(last.held.size())`],
    ['strings', 'a = array.new<string>()\nwhile true\n    a.push(str.upper(str.repeat("a", 40000 - a.size() % 9)))'],
  ])('%s count against the memory limit', (_, body) =>
    expect(run(body, { memoryLimitBytes: 30 * 2 ** 20 })).toMatchObject({
      kind: 'runtime',
      error: expect.stringContaining('memory limit of 30 MB'),
    }),
  );

  test('garbage does not', () => {
    const body = 'n = 0\nfor i = 1 to 500\n    n += array.new<float>(100000, i).size()\nplot(n, "n")';
    expect(run(body, { memoryLimitBytes: 30 * 2 ** 20 }, rampBars(1)).series.n[0]).toBe(50_000_000);
  });

  test.each([
    ['a call', `plot(array.from(1${', close'.repeat(90_000)}).size())`, '10,000 arguments'],
    ['an array', 'a = array.new<int>()\nwhile true\n    a.push(1)', '100,000'],
    ['a string', 's = "x"\nwhile true\n    s += s\nplot(na(s) ? 0 : 1)', '40,960'],
    [
      'doubling calls',
      `f0(x) => x\n${lines(60, (i) => `f${i + 1}(x) => f${i}(x) + f${i}(x)`)}\nplot(f60(close))`,
      '100,000 calls',
    ],
    [
      'a chain of calls',
      `f0(x) => x\n${lines(5000, (i) => `f${i + 1}(x) => f${i}(x)`)}\nplot(f5000(close))`,
      'levels deep',
    ],
  ])('%s past the limit is refused', (_, body, words) => expect(run(body).error).toContain(words));

  test.each([
    ['operators', `plot(${'close + '.repeat(1999)}close, "r")`, 24_000],
    ['conditions', `plot(${'close > 0 and '.repeat(900)}true ? 1 : 0, "r")`, 1],
    ['?:', `plot(${lines(1990, (i) => `bar_index[1] == ${1989 - i} ? ${i} :`).replaceAll('\n', ' ')} 0, "r")`, 1989],
    [
      'else if',
      `r = if false\n    0\n${lines(1990, (i) => `else if bar_index == ${1990 - i}\n    ta.cum(${i})`)}\nplot(r, "r")`,
      1989,
    ],
    [
      'blocks',
      `r = 0\n${lines(195, (i) => `${'    '.repeat(i)}if bar_index > 0`)}\n${'    '.repeat(195)}r := 1\nplot(r, "r")`,
      1,
    ],
    ['calls', `f0(x) => x\n${lines(250, (i) => `f${i + 1}(x) => f${i}(x + 1)`)}\nplot(f250(close), "r")`, 262],
    ['statements', `r = 0.0\n${lines(3000, (i) => `r += nz(ta.sma(close + ${i}, 2)) - ${i}`)}\nplot(r, "r")`, 34_500],
  ])('a long run of %s works', (_, body, want) => {
    const result = run(body);
    expect(result.error ?? result.series.r[1]).toBe(want);
  });
});

test('auto interprets a short run and compiles a long one', () => {
  expect([10, 50_000].map((count) => Runtime.run(indicator('plot(close)'), rampBars(count)).mode)).toEqual([
    'interpret',
    'compile',
  ]);
});

test('auto goes over to generated code when loops turn out long, and keeps all state', () => {
  const source = (passes) =>
    indicator(`n = input.int(${passes})
var seen = array.new<float>()
var total = 0.0
seen.push(ta.sma(close, 20))
for i = 0 to n
    total += nz(close[i])
plot(total + seen.size())
plot(ta.highest(ta.ema(close, 9), 30) + request.security(syminfo.tickerid, "240", ta.cum(close)))`);
  const bars = rampBars(400);
  expect(Runtime.run(source(1), bars).mode).toBe('interpret');
  const result = Runtime.run(source(500), bars);
  expect(result.mode).toBe('compile');
  expect(result.series).toEqual(Runtime.run(source(500), bars, { mode: 'interpret' }).series);
});

test('arrays of any size sort with na last', () => {
  const values = fc.array(fc.oneof(fc.integer({ min: -9, max: 9 }), fc.constant(Number.NaN)), {
    maxLength: 90,
    size: 'max',
  });
  fc.assert(
    fc.property(values, (given) => {
      const items = [0, ...given];
      const list = items.map((value) => (Number.isNaN(value) ? 'float(na)' : `${value}.0`)).join(', ');
      const body = `a = array.from(${list})\na.sort()\nplot(a.get(bar_index), "r")`;
      expect(plotsOf(indicator(body), rampBars(items.length)).r).toEqual([...Float64Array.from(items).sort()]);
    }),
    { seed: 1, numRuns: 20 },
  );
});

test.each([0.01, 0.25, 0.025, 0.015625, 1])('the tick %f is told from the prices', (tick) => {
  const bars = rampBars(60).map((bar, i) => {
    const price = Number(((4000 + i * 3) * tick).toFixed(6));
    return { ...bar, open: price, high: price, low: price, close: price };
  });
  expect(plotsOf(indicator('plot(syminfo.mintick, "tick")'), bars).tick[0]).toBe(tick);
});
