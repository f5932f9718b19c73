import { readFileSync } from 'node:fs';
import { applyEdits, format } from '@pyne/parser';
import { describe, expect, test } from 'vitest';
import { fixAll, lint, parseConfig, RULES, referencePage, suppressionFix } from '../src/index.ts';

const script = (body, head = '//@version=6\nindicator("Test")') => `${head}\n${body}\n`;
const strategy = (body) => script(body, '//@version=6\nstrategy("Test")');
const whole = (code) => (/^(study|indicator|strategy)\(/m.test(code) ? `${code}\n` : script(code));
const codes = (source, options?) => lint(source, options).map(({ code }) => code);
const ALL = {
  rules: Object.fromEntries(RULES.filter(({ level }) => level === 'off').map(({ code }) => [code, 'warning'])),
};
const repeat = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join('\n');

describe.each(RULES.filter(({ example }) => example))('$code $name', ({ code, example, fix }) => {
  test('its better example is clean', () => {
    expect(codes(whole(example.good), ALL)).toEqual([]);
  });

  test.skipIf(/^W21[01]$/.test(code))('its example is reported, and any fix puts it right', () => {
    const source = whole(example.bad);
    const found = lint(source, ALL);
    const finding = found.find((each) => each.code === code);
    expect(found.filter(({ severity }) => severity === 'error')).toEqual([]);
    expect(finding).toBeDefined();
    expect(finding.fix?.safe).toBe(fix && fix === 'safe');
    if (fix)
      expect(
        codes(applyEdits(source, finding.fix.edits), ALL).filter((each) => each === code || each[0] === 'E'),
      ).toEqual([]);
  });
});

test('docs/rules.md is current', () => {
  expect(readFileSync(new URL('../../../docs/rules.md', import.meta.url), 'utf8')).toBe(referencePage());
});

test('no two rules share a code or a name', () => {
  expect(new Set(RULES.flatMap(({ code, name }) => [code, name])).size).toBe(2 * RULES.length);
});

test.each([
  ['the open with lookahead', script('plot(request.security("A:B", "1D", open, lookahead = barmerge.lookahead_on))')],
  [
    "the chart's timeframe with lookahead",
    script('plot(request.security("A:B", timeframe.period, close, lookahead = barmerge.lookahead_on))'),
  ],
  [
    'an offset behind a function',
    script('f(x) => request.security("A:B", "1D", x[1], lookahead = barmerge.lookahead_on)\nplot(f(close))'),
  ],
  ['a branch on an input', script('plot(input.bool(true) ? ta.sma(close, 3) : ta.ema(close, 3))')],
  [
    'a series parameter that is given an input',
    script('f(series bool on) => on ? ta.sma(close, 3) : 0\nplot(f(input.bool(true)))'),
  ],
  ['a strict "and"', script('plotshape(close > open and ta.cross(close, 1))', '//@version=5\nindicator("")')],
  ['an alert on a confirmed bar', script('if close > open and barstate.isconfirmed\n    alert("Up")')],
  [
    'a guarded loop',
    script('var a = array.new<int>()\nn = a.size()\nif n > 0\n    for i = 0 to n - 1\n        a.set(i, 0)'),
  ],
  ['a loop after a push', script('var a = array.new<int>()\na.push(1)\nfor i = 0 to a.size() - 1\n    a.set(i, 0)')],
  ['a computed id', strategy('strategy.entry("L" + str.tostring(bar_index), strategy.long)\nstrategy.close("L1")')],
  ["a declaration that is a function's value", script('f() =>\n    x = 1\nplot(f())')],
  ['a library used for a type', script('import a/b/1\nb.Zone _zone = na // pyne-ignore-file W003')],
])('%s is not reported', (_, source) => {
  expect(codes(source)).toEqual([]);
});

test.each([
  ['W201', '//@version=2\nstudy("")\nplot(security(tickerid, "D", close))'],
  ['W201', script('x = ta.atr(3)\nplot(request.security("A:B", "1D", x, lookahead = barmerge.lookahead_on))')],
  ['W204', script('plotshape(close > open and ta.cross(close, 1))')],
  ['W204', script('f(x) => x[1]\nplot(close > open ? f(close) : 0)')],
  ['W208', '//@version=4\nstrategy("")\nstrategy.exit("x")'],
  ['E308', strategy('strategy.exit("x")')],
  ['E408', '//@version=6\nlibrary("a")\nexport int seed = 7'],
  ['W209', strategy('plot(request.security(ticker.renko("A:B", "ATR", 10), "", close))')],
])('%s is reported in %j', (code, source) => {
  expect(codes(source)).toContain(code);
});

test('the limits are 64 plot counts and 40 different requests', () => {
  const plots = repeat(32, () => 'plot(close, color = close > open ? color.red : color.blue)');
  expect([codes(script(plots)), codes(script(`${plots}\nbgcolor(na)`))]).toEqual([[], ['W210']]);
  const requests = (count) =>
    script(`f(s) => request.security(s, "", close)\nf("A:0")\n${repeat(count, (i) => `f("A:${i}")`)}`);
  expect([codes(requests(40)), codes(requests(41))]).toEqual([[], ['W211']]);
});

test('safe fixes cascade, keep comments, and leave guesses alone', () => {
  const source = script('a = close\nb = a * 2 // twice\nn = input.int(1)\nplot(close)');
  expect(fixAll(source)).toMatchObject({
    source: script('// twice\nn = input.int(1)\nplot(close)'),
    fixed: 2,
    findings: [{ code: 'W302' }],
  });
  expect(fixAll(script('slow = close\nplot(slwo)'), { unsafe: true }).source).toBe(script('slow = close\nplot(slow)'));
});

test('a script without a version is offered the one that it is written in', () => {
  expect(lint('indicator("")\nplot(ta.sma(close, 2))').find(({ code }) => code === 'W001').fix).toMatchObject({
    title: 'Add //@version=6',
    safe: false,
  });
});

test('a comment suppresses its own statement, the next one, or the file', () => {
  expect(codes(script('a = 1 // pyne-ignore W301 -- kept\nb = 1'))).toEqual(['W301']);
  expect(codes(script('// pyne-ignore unused-variable\na = 1\nb = 1'))).toEqual(['W301']);
  expect(codes(script('a = 1\nb = 1\n// pyne-ignore-file W301'))).toEqual([]);
  expect(codes(script('a = 1 // pyne-ignore'))).toEqual(['W301', 'W004']);
  expect(codes(script('a = ( // pyne-ignore E001'))).toEqual(['E001']);
});

test.each(['line', 'file'])('the edit that suppresses a finding for its %s outlives formatting', (scope) => {
  const source = script(
    'if close > open\n    label.new(bar_index, close, "A text that makes it long" + str.tostring(ta.sma(close, 3)))',
  );
  const [finding] = lint(source);
  const edited = applyEdits(source, suppressionFix(source, finding, scope).edits);
  expect([finding.code, codes(edited), codes(format(edited, { lineWidth: 40 }).source)]).toEqual(['W204', [], []]);
});

test('configuration sets levels by code or name, and names what is wrong', () => {
  const config = parseConfig({ rules: { 'unused-variable': 'error', C004: 'warning' } });
  expect(lint(script('a = 1').trimEnd(), config).map(({ code, severity }) => `${code} ${severity}`)).toEqual([
    'W301 error',
    'C004 warning',
  ]);
  expect(() => parseConfig({ rule: {} })).toThrow('"rule" is not a setting');
  expect(() => parseConfig({ rules: { W301: true } })).toThrow('"rules.W301" must be');
  expect(() => parseConfig({ rules: { 'future-leek': 'off' } })).toThrow('Did you mean "future-leak"?');
  expect(() => parseConfig({ rules: { E101: 'off' } })).toThrow('cannot be changed');
  expect(() => parseConfig([])).toThrow('must be an object');
});
