import { check } from '@pyne/checker';
import { Runtime } from '@pyne/runtime';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { convert } from '../src/index.ts';

const DAY = 86_400_000;
const barsOf = (step) =>
  Array.from({ length: 120 }, (_, i) => {
    const [open, close] = [i - 1, i].map(
      (at) => Math.round(1000 + 90 * Math.sin(at / 4) + 40 * Math.sin(at * 1.7)) / 10,
    );
    const [high, low] = [Math.max(open, close) + 1, Math.min(open, close) - 1];
    return { time: Date.UTC(2024, 0, 1) + i * step, open, high, low, close, volume: i % 5 };
  });

const head = (version, body) => `${body.includes('strategy.') ? 'strategy' : version < 5 ? 'study' : 'indicator'}("T")`;
const script = (version, body) => `//@version=${version}\n${head(version, body)}\n${body}\n`;

function behaviourOf(source, step) {
  const result = Runtime.run(source, barsOf(step), { mode: 'interpret' });
  expect(result.error).toBeUndefined();
  const plots = Object.values(result.series).map((values) =>
    Array.from(values, (value) => (value + 0).toPrecision(11)),
  );
  return { plots, trades: result.trades };
}

/** Converts, and holds the new script to what the old one does. */
function converted(source, to = 6, step = DAY / 4) {
  const result = convert(source, { to });
  expect(result.errors).toBeUndefined();
  expect(
    result.notes.filter(({ kind }) => kind !== 'advice'),
    result.source,
  ).toEqual([]);
  expect(check(result.source).module.script.version).toBe(to);
  expect(behaviourOf(result.source, step), result.source).toEqual(behaviourOf(source, step));
  return result.source;
}

describe.each([
  [2, 's = nz(s[1]) + close\nplot(s)', 'float s = na\ns := nz(s[1]) + close'],
  [2, 'a = nz(b[1]) + 1\nb = a * 2\nplot(b)', 'float b = na\na = nz(b[1]) + 1\nb := a * 2'],
  [2, 'f(x) =>\n    m = nz(m[1], x) / 2 + x\nplot(f(close))', '    float m = na\n    m := nz('],
  [2, 'on = close > open ? true : close < 95 ? false : nz(on[1])\nplot(on ? 1 : 0)', 'on := '],
  [2, 'plot((close > open) + (high > 100))', '(close > open ? 1 : 0)'],
  [2, 'plot((close > sma(close, 5)) * 2)', 'ta.sma'],
  [2, 'f(x) =>\n    a = x - nz(b[1])\n    b = a / 2\n    b\nplot(f(close))', '    float b = na\n    a = x - nz(b[1])'],
  [3, 'plot(security(heikenashi(tickerid), period, close))', 'ticker.heikinashi(syminfo.tickerid)'],
  [2, 'plot(security(tickerid, "D", close))', 'lookahead = barmerge.lookahead_on'],
  [2, 's = nz(s[1]) + close\nplot(security(tickerid, "D", s))', 'request.security(syminfo.tickerid'],
  [3, 'x = na\nx := close\nk = 0\nk := k + 0.5\nplot(x + k + n, color = red, style = histogram)', 'float x = na'],
  [
    3,
    'bar_index = 2\nrange = 3\ntext(do) => do + 1\nplot(text(do = n) * bar_index * range)',
    'text_(do_ = bar_index) * bar_index_ * range_',
  ],
  [3, 'line = cross(close, open) ? 1 : 0\nplot(line, style = cross, color = color(white, 50))', 'plot.style_cross'],
  [
    4,
    'plot(iff(close > open, sma(close, 3), 0) + 1)',
    'value = ta.sma(close, 3)\nplot((close > open ? value : 0) + 1)',
  ],
  [4, 'plot(volume > 1 ? iff(close > open, sma(close, 3), 0) : 0)', 'pick('],
  [4, 'f(x) => iff(x > 100, ema(x, 3), x)\nplot(f(close))', 'f(x) =>\n    value = ta.ema(x, 3)\n    x > 100'],
  [4, 'plot(offset(close + 1, 2))\nplot(rsi(close, open))\nplot(bbw(close, 5, 2))', '(close + 1)[2]'],
  [
    4,
    'plot(input(3, "L", input.integer, minval = 0.5) + input(1, type = input.float) + input(2, step = 0.5))',
    'input.int(3, "L", minval = 1)',
  ],
  [
    4,
    'plot(close, "C", color.white, 2, 5, false, 30)',
    '"C", color.new(color.white, 30), 2, plot.style_columns, false)',
  ],
  [4, 'bgcolor(close > open ? color.white : na)\nplot(1)', 'color.new(close > open ? color.white : na, 90)'],
  [4, 'plot(time("60", "0000-2300"))\nplot(time("60", input("0000-2300", type = input.session)))', '"0000-2300:23456"'],
  [
    4,
    'strategy.entry("L", close > open, 1, when = volume > 2)\nstrategy.close("L", volume == 0)\nstrategy.exit("x")',
    'close > open ? strategy.long : strategy.short',
  ],
  [4, 'x = close > open ? strategy.entry("L", true) : strategy.close("L")', 'else\n    strategy.close("L")'],
  [5, 'plot(volume and not (close - 100) or volume[1] ? 1 : 0)', 'bool(volume)'],
  [5, 'bool b = if close > open\n    volume\nelse\n    na\nplot(b ? 1 : 0)', 'bool(volume)'],
  [
    5,
    'a = 1, b = volume > 1 and ta.rising(close, 2), c = 2\nplot(b ? a : c)',
    'condition = ta.rising(close, 2)\nb = volume > 1 and condition\nc = 2',
  ],
  [
    5,
    'x = 0\nif volume == 0\n    x := 1\nelse if close > open and ta.sma(close, 3) > 100\n    x := 2\nplot(x)',
    'both(',
  ],
  [5, 'a = array.from(1, 2, 3)\nb = close > 1000 and a.pop() > 0\nplot(a.size())', 'both('],
  [5, 'plot(7 / 2 * close + 6 / 2)', 'int(7 / 2) * close + 6 / 2'],
  [
    5,
    'strategy.entry("L", strategy.long)\nstrategy.exit("x", profit = 5, limit = close + 3)',
    '("x", limit = close + 3)',
  ],
  [5, 'half(x) => x / 2\nplot(half(7) + half(9))', 'int(x / 2)'],
  [5, 'a = array.from(1, 2)\nfor i = 0 to a.size() - 1\n    a.push(i)\nplot(a.size())', 'last = a.size() - 1'],
  [
    5,
    'var bool up = na\nif volume == 3\n    up := close > open\nplot(na(up) ? 0 : up ? 1 : -1)\nplot(up != up[1] ? 1 : 0)',
    'upKnown',
  ],
  [5, 'bool b = na\nb := na(b[1]) ? true : not b[1]\nplot(nz(b[2], true) ? 1 : 0)', 'bKnown[1]'],
  [5, 'b = close > ta.sma(close, 5)\nplot(b == false ? 1 : 0)\nplot(fixnan(volume > 2 ? b : na) ? 1 : 0)', 'bKnown'],
  [5, 'b = if volume > 2\n    close > open\nplot(na(b) ? 1 : 0)', 'Known'],
  [5, 'f(b) => na(b) ? 2 : b ? 1 : 0\nplot(f(close > close[3]))', 'f('],
  [5, 'b = close > close[3]\nplot(na(volume >= 0 and b) ? 1 : 0)', 'plot'],
  [5, 'type P\n    float v\nvar p = P.new(0)\np.v := close\nplot(p.v[1] + 6[1])', 'vSeries[1]'],
  [
    5,
    'plot(close, "a", linewidth = 0, linewidth = 2, style = input.bool(true) ? plot.style_area : na)',
    'linewidth = 1, style = input.bool(true) ? plot.style_area : plot.style_line)',
  ],
  [
    5,
    'strategy.entry("L", strategy.long, qty = ta.sma(volume, 3), when = volume == 1)\nstrategy.exit("x", profit = 5, limit = volume > 2 ? 108 : na)',
    'margin_long = 0',
  ],
  [
    5,
    'go() => strategy.entry("L", strategy.long, when = volume == 1)\ngo()\nstrategy.close_all(when = volume == 4)',
    'go() =>\n    if volume == 1\n        strategy.entry',
  ],
  [
    5,
    'x = switch\n    volume > 2 => close > open and ta.rising(close, 2)\n    => false\nplot(x ? 1 : 0)',
    '=>\n        condition',
  ],
])('v%i %j', (version, body, expected) => {
  test('behaves the same as v6', () => {
    expect(converted(script(version, body))).toContain(expected);
  });

  test.runIf(version < 5)('behaves the same as v5', () => {
    converted(script(version, body), 5);
  });
});

test('timeframe.period keeps its meaning as text', () => {
  const body =
    'p = timeframe.period\nplot(timeframe.period == "D" ? 1 : 0)\nplot(str.length(p))\nx = switch timeframe.period\n    "D" => 1\nplot(x)';
  expect(converted(script(5, body), 6, DAY)).toContain('timeframe.period == "1D"');
});

test('comments, layout, line ends and the byte-order mark stay', () => {
  const source = '\ufeff// By me\r\nstudy("T")\r\nx   = iff(close > open, // up\r\n  1, 2)  // side\r\nplot(x)';
  expect(converted(source)).toBe(
    '\ufeff//@version=6\r\n// By me\r\nindicator("T")\r\n// up\r\nx   = close > open ? 1 : 2  // side\r\nplot(x)',
  );
});

test('a colour that changed keeps its look', () => {
  expect(converted(script(3, 'plot(close, color = green)'))).toContain('#008000');
  expect(converted(script(5, 'plot(close, color = close > open ? color.red : color.green)'))).toContain(
    '#FF5252 : color.green',
  );
});

test('what has no exact form is reported at its line in the old script', () => {
  const source = 'study("T")\ns = nz(s[1]) + 1\nplot(iff(true, sma(s, 2), 0))\nplot(close, offset = n)';
  expect(convert(source).notes).toMatchObject([{ line: 4, kind: 'error' }]);
  const mixed = script(5, 'half(x) => x / 2\nplot(half(7) + half(close))');
  expect(convert(mixed).notes).toMatchObject([{ line: 3, kind: 'inexact' }]);
});

test('a conversion begun by hand is finished', () => {
  expect(convert('//@version=5\nplot(sma(close, 2))').source).toBe(
    '//@version=6\nindicator("Converted")\nplot(ta.sma(close, 2))',
  );
});

test('a script with errors, or newer than the target, is refused, and one of that version is left alone', () => {
  expect(convert(script(4, 'plot(clse)'))).toMatchObject({ ok: false, errors: [{ code: 'E101' }] });
  expect(convert(script(6, 'plot(1)'), { to: 5 }).ok).toBe(false);
  expect(convert(script(6, 'plot(1/2)')).source).toBe(script(6, 'plot(1/2)'));
});

test('random v4 expressions keep their values', () => {
  const join = (template, ...parts) =>
    fc.tuple(...parts).map(([...texts]) => template.replace(/_/g, () => texts.shift()));
  const { number } = fc.letrec((tie) => {
    const [n, b] = [tie('number'), tie('bool')];
    return {
      number: fc.oneof(
        { maxDepth: 4, depthIdentifier: 'tree' },
        fc.constantFrom('close', 'volume', '3', '7 / 2', 'close[2]', 'sma(close, 3)'),
        ...[join('(_ - _)', n, n), join('_ * _', n, n), join('sma(_, 2)', n), join('iff(_, _, _)', b, n, n)],
        ...[join('(_ ? _ : _)', b, n, n), join('nz(_)', n), join('offset(_, 1)', n)],
      ),
      bool: fc.oneof(
        { maxDepth: 4, depthIdentifier: 'tree' },
        fc.constantFrom('close > open', 'volume', 'flag', 'flag[1]', 'rising(close, 2)'),
        ...[join('(_ > _)', n, n), join('(_ and _)', b, b), join('(_ or _)', b, b), join('not (_)', b)],
        ...[join('(flag == (_))', b), join('na(_)', b), join('((_) != false)', b)],
      ),
    };
  });
  fc.assert(
    fc.property(number, (value) => void converted(script(4, `flag = close > close[4]\nplot(${value})`))),
    { seed: 1, numRuns: 200 },
  );
});
