import { describe, expect, test } from 'vitest';
import { check, describeType, messages } from '../src/index.ts';

const script = (body, version = 6, kind = version >= 5 ? 'indicator' : 'study') =>
  `//@version=${version}\n${kind}("Test")\n${body}`;

/** Each error as its code and the text that it points at. */
const errorsIn = (source, options?) =>
  check(source, options).diagnostics.map(({ code, start, end }) => `${code} ${source.slice(start, end)}`);

describe('types and qualifiers', () => {
  test.each([
    ['x = 1 + 2', 'const int'],
    ['x = 1 / 2', 'const int'],
    ['x = true ? 1 : 2.5', 'const float'],
    ['x = input.int(1) * 2', 'input int'],
    ['x = input(close)', 'series float'],
    ['x = timeframe.isdaily ? "a" : "b"', 'simple string'],
    ['x = math.max(1, bar_index)', 'series int'],
    ['x = (1)[1]', 'series int'],
    ['x = array.from(1, 2.5)', 'series array<float>'],
    ['x = map.new<string, color>().get("a")', 'series color'],
    ['x = 1\nif input.bool(true)\n    x := 2', 'input int'],
    ['y = 1\nx = y\nif close > open\n    y := 2', 'series int'],
    ['var x = 0\nx += 1', 'series int'],
    ['same(a) => a\ny = same(close)\nx = same("a")', 'const string'],
    ['pair() => [1, 2.5]\n[_, x] = pair()', 'simple float'],
    ['[x, y] = request.security_lower_tf("", "1", [time, close])', 'series array<int>'],
  ])('%j is %s', (body, want) => {
    const { module, diagnostics } = check(script(body));
    const { qualifier, type } = module.globals.get('x');
    expect([diagnostics, `${qualifier} ${describeType(type)}`]).toEqual([[], want]);
  });
});

const REFUSED = [
  ['plot(clsoe)', 'E101 clsoe'],
  ['if true\n    inner = 1\nplot(inner)', 'E101 inner'],
  ['x = ta.smaa(close, 2)', 'E102 ta.smaa'],
  ['flaot x = 1', 'E103 flaot'],
  ['type A\n    int n\nx = A.new().m', 'E104 m'],
  ['x = array.from(1).psuh(2)', 'E104 psuh'],
  ['f(n) => f(n)', 'E105 f'],
  ['f() => later\nlater = 1', 'E105 later'],
  ['x = 1\nx = 2', 'E106 x'],
  ['plot(close)\nclose = 1', 'E107 close'],
  ['x = 1\nf() =>\n    x := 2', 'E108 x'],
  ['for i = 0 to 1\n    i := 2', 'E108 i'],
  ['x = ta.sma', 'E109 ta.sma'],
  ['int x = 1.5', 'E201 1.5'],
  ['x = ta.sma(close, "9")', 'E201 "9"'],
  ['x = close ? 1 : 0', 'E201 close'],
  ['array.from(1).push(0.5)', 'E201 0.5'],
  ['x = nz(close > open)', 'E201 close > open'],
  ['smooth(n) => ta.ema(close, n)\nx = smooth(2)\ny = smooth(bar_index)', 'E202 n'],
  ['n = 2\nx = ta.ema(close, n)\nn := bar_index', 'E202 n'],
  ['x = "a" + 1', 'E203 "a" + 1'],
  ['x = if true\n    1\nelse\n    "a"', 'E204 "a"'],
  ['x = na', 'E205 x'],
  ['x = array.from(1).clear()', 'E206 array.from(1).clear()'],
  ['x = ta.macd(close, 1, 2, 3)', 'E207 ta.macd(close, 1, 2, 3)'],
  ['[a, b] = ta.macd(close, 1, 2, 3)', 'E208 ta.macd(close, 1, 2, 3)'],
  ['x = close == na', 'E209 close == na'],
  ['x = 1[1]', 'E210 1[1]'],
  ['x = array.new<array<int>>()', 'E211 array.new<array<int>>()'],
  ['x = ta.sma(close)', 'E301 ta.sma(close)'],
  ['x = ta.sma(close, 2, 3)', 'E302 3'],
  ['plot(close, linewith = 2)', 'E303 linewith'],
  ['plot(close, "a", title = "b")', 'E304 title'],
  ['plot(series = close, "a")', 'E305 "a"'],
  ['f(x) => 1\nf(y, z = 1) => 2', 'E306 f'],
  ['method m(x) => 1', 'E307 m'],
  ['f() => plot(close)', 'E401 plot'],
  ['break', 'E402 break'],
  ['indicator("Again")', 'E404 indicator'],
  ['x = strategy.equity', 'E405 strategy.equity'],
  ['for i = 0 to 1\n    request.security("", "D", close[i])', 'E407 close[i]'],
  ['import a/b/1', 'E501 import a/b/1'],
];

test.each(REFUSED)('%j is refused, once', (body, error) => expect(errorsIn(script(body))).toEqual([error]));

test.each([
  [6, 'color color = color.red\nline line = line.new(0, 0, 1, 1, color = color)\nline.delete(line)\nline.delete()'],
  [6, 'if close > open\n    1\nelse\n    "unused"'],
  [6, 'method push(array<int> this, string s) => this.push(1)\narray.from(1).push("a")'],
  [6, 'plot(close, display = display.all - display.pane)'],
  [5, 'x = close ? 1 : 0\nbool b = na\nplot(close, title = "a", title = "b", transp = 50)'],
  [4, 'plot(sma(close, input(2, minval = 1)), style = 5)'],
  [2, 'a = nz(b[1]) + (close > open)\nb = nz(b[1]) + a'],
])('v%i accepts %j', (version, body) => expect(errorsIn(script(body, version))).toEqual([]));

test.each([
  [6, 'x = sma(close, 2)', 'There is no function "sma". Did you mean "ta.sma"?'],
  [6, 'x = ta.sum(close, 2)', 'There is no function "ta.sum". Did you mean "math.sum"?'],
  [6, 'x = math.highest(close, 2)', 'There is no function "math.highest". Did you mean "ta.highest"?'],
  [6, 'x = ta.adx(14)', 'There is no function "ta.adx". Use [plus, minus, adx] = ta.dmi(14, 14).'],
  [6, 'x = ta.obv()', 'There is no function "ta.obv". It is a variable: leave out the brackets.'],
  [6, 'plot(close, transp = 5)', 'plot() has no parameter "transp". Give the color as color.new(color, transparency).'],
  [
    1,
    'x = ta.sma(close, 2)',
    '"ta.sma" needs Pine v5 or later, and this script is v1. A script is v1 unless it has a line such as //@version=5.',
  ],
  [6, 'myLength = 1\nx = mylength', '"mylength" is not defined. Did you mean "myLength"?'],
  [6, 'x = color.rde', '"color.rde" is not defined. Did you mean "color.red"?'],
  [
    6,
    'x = ta.ema(close, bar_index)',
    'The argument "length" of ta.ema() must be simple, but this is series int: it can change from bar to bar.',
  ],
  [4, 'x = ta.sma(close, 2)', '"ta.sma" needs Pine v5 or later, and this script is v4. Check its //@version line.'],
])('v%i explains %j', (version, body, message) =>
  expect(check(script(body, version)).diagnostics[0].message).toBe(message),
);

test.each([
  ['strategy.entry("L", strategy.long, when = true)', 'inside an "if"'],
  ['strategy.exit("X", stop_loss = 5)', '"stop" as a price'],
  ['strategy.exit("X", takeProfit = 5)', '"limit" as a price'],
])('%s is told what to write', (body, advice) =>
  expect(check(`//@version=6\nstrategy("A")\n${body}`).diagnostics[0].message).toContain(advice),
);

test('a suggestion comes with its fix', () => {
  const source = script('plot(clsoe)');
  const [{ start, end, text }] = check(source).diagnostics[0].fix.edits;
  expect(source.slice(0, start) + text + source.slice(end)).toBe(script('plot(close)'));
});

test('every error is reported, and none follows from another', () => {
  const codes = errorsIn(script('a = nope\nb = a + 1\nc = 1 +* 2\nplot(c + b)\nint d = "x"')).map((error) =>
    error.slice(0, 4),
  );
  expect(codes).toEqual(['E101', 'E001', 'E201']);
});

test('a script needs a declaration', () => expect(errorsIn('//@version=6\nplot(close)')).toEqual(['E403 plot(close)']));

describe('libraries', () => {
  const libraries = (body) => ({
    libraries: [{ namespace: 'a', name: 'b', version: 1, source: script(body, 6, 'library') }],
  });

  test('only exports are visible', () =>
    expect(
      errorsIn(
        script('import a/b/1 as lib\nx = lib.shown() + lib.hidden()'),
        libraries('hidden() => 1\nexport shown() => hidden()'),
      ),
    ).toEqual(['E102 lib.hidden']));

  test('an error inside one is reported at its import', () => {
    const [error] = check(script('import a/b/1\nx = b.f()'), libraries('export f() => missing')).diagnostics;
    expect(error.message).toBe('In the library a/b/1, line 3: "missing" is not defined.');
  });

  test('one that imports itself is refused', () =>
    expect(errorsIn(script('import a/b/1'), libraries('import a/b/1'))).toEqual(['E502 import a/b/1']));
});

test('each message has a code of its own', () => {
  const codes = Object.values(messages).map(({ code }) => code);
  expect(new Set(codes).size).toBe(codes.length);
});

test("a variable named like a library does not hide the library's types", () => {
  const source = '//@version=6\nindicator("")\nimport me/geo/1 as p\nf(int p) => p.Point.new(p)\nplot(f(1).x)';
  const library = '//@version=6\nlibrary("geo")\nexport type Point\n    int x';
  const libraries = [{ namespace: 'me', name: 'geo', version: 1, source: library }];
  expect(check(source, { libraries }).diagnostics).toEqual([]);
  expect(check(source).diagnostics.map(({ code }) => code)).toEqual(['E501']);
});
