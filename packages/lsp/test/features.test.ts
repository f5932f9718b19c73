import { applyEdits } from '@pyne/parser';
import { describe, expect, test } from 'vitest';
import { complete, diagnostics, foldingRanges, hover, rename, signatureHelp } from '../src/index.ts';
import { HEAD, marked } from './cursor.ts';

const BAR = 'type Bar\n    float top\n    array<int> marks\nmethod grow(Bar this, float by) => this.top + by\n';
const SIDE = 'enum Side\n    up\n    down\n';
const labels = (text) => complete(...marked(text)).items.map(({ label }) => label);

describe('completion', () => {
  test.each([
    ['x = ta.|\nwhile false\n    1', 'sma tr', 'close abs'],
    ['strategy.risk.|', 'max_drawdown', 'entry'],
    ['x = sm|', 'ta.sma', 'close'],
    ['//@version=4\nx = sm|', 'sma', 'ta.sma'],
    ['//@version=4\nx = |', 'study var', 'ta switch indicator'],
    ['before = 1\nx = |\nafter = 2', 'before close ta', 'after x'],
    ['f(a) =>\n    inner = 1\n    |\ng(b) => b', 'a inner', 'b g f'],
    ['f(a) =>\n    inner = 1\n    inner\n|', 'f', 'a inner'],
    ['f(size) => ta.sma(close, si|', 'size', ''],
    ['if true\n    a1 = 1\nelse\n    a2 = 2\n    x = a|', 'a2', 'a1'],
    ['for [key, item] in array.from("a")\n    x = math.max(1, |', 'key item', ''],
    [`${BAR}b = Bar.new()\nb.|`, 'top marks grow copy', 'new push'],
    [`${BAR}Bar.|`, 'new copy', 'top'],
    [`${BAR}bars = array.new<Bar>()\nif bars.get(0).marks.|`, 'push avg', 'top from new'],
    [`${BAR}f(b) =>\n    c = b\n    c.|\nf(Bar.new())`, 'top', ''],
    [`${BAR}if close > * 1\n    b = Bar.new()\n    b.|`, 'top', ''],
    ['array.new<string>().|', 'join', 'avg'],
    ['line.new(1, 2, 3, 4).set_|', 'set_x1', 'new'],
    [`${SIDE}x = Side.|`, 'up down', 'new'],
    ['plot(close, "T", color = na, |', 'linewidth style', 'title'],
    ['x = input(1, ti|', 'title', ''],
    [`${BAR}Bar.new(1, |)`, 'marks', 'top'],
    ['//@fun|', 'function', 'float'],
  ])('%j', (text, present, absent) => {
    const offered = labels(text);
    expect(offered).toEqual(expect.arrayContaining(present.split(' ')));
    expect(offered.filter((label) => absent.split(' ').includes(label))).toEqual([]);
  });

  test.each([
    ['plot(close, style = |', /^plot\.style_/],
    ['plot(close, style = plot.|)', /^style_/],
    ['//@version=3\nplot(close, style = |)', /^area$/],
    ['plot(close, "T", |', /^color\./],
    [`${SIDE}f(Side side) => side\nf(|`, /^Side\./],
  ])('puts first what %j accepts', (text, first) => expect(labels(text)[0]).toMatch(first));

  test.each([
    ['strategy.entry("S", |', ['strategy.long', 'strategy.short']],
    ['if close > 1 and\n    strategy.entry("S", strategy.|', ['long', 'short']],
    ['//@version=4\nstrategy("T")\nstrategy.entry("S", strategy.|', ['long', 'short']],
    [
      '//@version=6\nstrategy("T", default_qty_type = |',
      ['strategy.cash', 'strategy.fixed', 'strategy.percent_of_equity'],
    ],
  ])('puts no constant of another kind before what %j accepts', (text, first) =>
    expect(labels(text).slice(0, first.length)).toEqual(first),
  );

  test.each(['// ta.|', 'x = "ta.|"', 'x = "ta.|', 'x = 1.|', 'x = 12|', 'x = #ff|', 'float |'])(
    'is silent in %j',
    (text) => expect(labels(text)).toEqual([]),
  );

  test('goes on after a string', () => expect(labels('x = "a"+|')).toContain('close'));
});

test.each([
  ['len|gth = input.int(5)', 'input int length'],
  ['var to|tal = 0\ntotal += 1', 'var series int total'],
  ['//@variable How many.\nn = 3\nplot(|n)', 'const int n = 3\n```\n\nHow many.'],
  ['f(x) => |x\nf(1)\nf("a")', '(parameter) const int x\n(parameter) const string x'],
  ['//@param x The first\n// and only.\nf(int x) => |x', 'The first\nand only.'],
  ['x = ta.s|ma(close,', 'ta.sma(series float source'],
  ['plot(close, line|width = 2)', 'input int linewidth'],
  [`${SIDE}x = Side.u|p`, 'Side.up'],
  ['x = ti|me', 'series int time\n'],
  ['x = ti|me("D")', 'time(series string timeframe'],
  ['position = 1\ntable.new(posi|tion.top_left, 1, 1)', '(namespace) position'],
])('hover in %j', (text, expected) => expect(hover(...marked(text))?.contents.value).toContain(expected));

test.each([
  ['ta.sma(math.max(1, 2), |', 'length'],
  ['ta.sma(math.max(1, 2)|', 'source'],
  ['plot(close, "a, b|', 'title'],
  ['plot(close,\n     linewidth = (1 + |', 'linewidth'],
  ['input.int(1, options = [1, |', 'options'],
  ['array.new<float>(1, |)', 'initial_value'],
  ['a = array.from(1)\na.set(0, |', 'value'],
  [`${BAR}Bar.new().grow(|`, 'by'],
  ['f(int a) => 1\nf(string b) => 2\nf("x"|)', 'string b'],
])('signature help in %j', (text, parameter) => {
  const { signatures, activeSignature, activeParameter } = signatureHelp(...marked(text));
  const { label, parameters } = signatures[activeSignature];
  expect(label.slice(...parameters[activeParameter].label)).toContain(parameter);
});

describe('rename', () => {
  function renamed(text, name) {
    const [analysis, position] = marked(text);
    const { document } = analysis;
    const edits = rename(analysis, position, name).changes[document.uri];
    return applyEdits(
      document.source,
      edits.map(({ range, newText }) => ({ ...document.span(range), text: newText })),
    );
  }

  test.each([
    [
      '|x = 1\nf(x) => x\nif true\n    x = x + 1\n    y = x\nx += 1',
      'z = 1\nf(x) => x\nif true\n    x = z + 1\n    y = x\nz += 1',
    ],
    ['|x = 1\ny = math.max(x,\nplot(x)', 'z = 1\ny = math.max(z,\nplot(z)'],
    ['|title = "a"\nplot(1, title = title)', 'z = "a"\nplot(1, title = z)'],
    ['|x = 1\nf(a = x) => a\nf()', 'z = 1\nf(a = z) => a\nf()'],
    ['|f(int a) => 1\nf(string a) => 2\nf("a")', 'z(int a) => 1\nz(string a) => 2\nz("a")'],
    ['enum |E\n    a\nE e = E.a\nm = map.new<E, int>()', 'enum z\n    a\nz e = z.a\nm = map.new<z, int>()'],
  ])('in %j', (text, expected) => expect(renamed(text, 'z')).toBe(HEAD + expected));

  test.each([
    ['|a = 1\nb = 2', 'b', 'clashes'],
    ['a = 1\nf(|b) => a + b', 'a', 'line 4 would mean something else'],
    ['|a = 1.0\nplot(a + close)', 'close', 'clashes'],
    ['|f(x) => x\nplot(nz(f(1)))', 'nz', 'clashes'],
    ['|f(int x) => x\ng(string x) => x', 'g', 'clashes'],
    ['|a = 1', 'if', 'reserved'],
    ['|a = 1', '2 b', 'not a name'],
  ])('refuses in %j the name %s', (text, name, reason) => expect(() => renamed(text, name)).toThrow(reason));
});

test.each(['x = ta.', 'x = math.max(1,', 'x = 1 +', 'x = [1'])('%j costs only its own statement', (broken) => {
  const [analysis, position] = marked(`${broken}\ntype P\n    int n\np = P.new()\nplot(p.|n + x)`);
  expect(diagnostics(analysis).map(({ range }) => range.start.line)).toEqual([2]);
  expect(hover(analysis, position)?.contents.value).toContain('int P.n');
});

test('folds each branch, regions and comments', () => {
  const [{ document }] = marked('//#region A\nif true\n    1\nelse\n    2\n//#endregion\n// a\n// b|');
  expect(foldingRanges(document).map(({ startLine, endLine }) => [startLine, endLine])).toEqual([
    [2, 7],
    [3, 4],
    [5, 6],
    [8, 9],
  ]);
});
