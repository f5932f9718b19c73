import { describe, expect, test } from 'vitest';
import { parse } from '../src/index.ts';
import { errors, outline, parseAs } from './outline.ts';

test.each([
  ['x = a +\n    1', '1:6', 'not a multiple of four'],
  ['x = a\n    ? 1\n    : 2', '2:4', 'cannot start with `?`'],
  ['x = a +\ny = 1', '1:6', 'missing after `+`'],
  ['x = 1\n    y = 2', '2:4', 'opens no block'],
  ['f(x)\n    x', '2:4', 'end it with `=>`'],
  ['if a\n        b', '2:8', 'Indent it by 4 spaces'],
  ['for i = 0 to 1\n     s := i', '2:5', 'indented by 5 spaces'],
  ['if a\nb', '1:0', '`if` needs a body'],
  ['x = switch', '1:4', '`switch` needs a body'],
  ['f(x) =>', '1:5', '`=>` needs a body'],
  ['if a:\n    b', '1:4', 'Remove this `:`'],
  ['if a = 1\n    b\nelse\n    c', '1:5', 'write `==`'],
  ['else\n    b', '1:0', 'has no `if`'],
  ['if a\n    b\nelse c', '3:5', 'goes on the next line'],
  ['if a\n    b\nelif c\n    d', '3:0', '`else if`'],
  ['x = 1 + if a\n    b', '1:8', 'must start a line'],
  ['for i = 0\n    b', '1:8', 'for i = 0 to 10'],
  ['for [a] in b\n    c', '1:5', 'two names'],
  ['switch\n    => 1\n    a => 2', '2:4', 'must be its last'],
  ['switch\n    a -> 2', '2:6', 'Write `=>`'],
  ['x = f(a,\n    b\ny = 1', '1:5', 'never closed'],
  ['x = (1]', '1:6', 'closed with `)`'],
  ['x = 1)', '1:5', 'no opening bracket'],
  ['f(a b)', '1:4', 'A comma or an operator'],
  ['f(a,)', '1:3', 'this comma'],
  ['x = a ? b', '1:6', 'has no `:`'],
  ['x = a : b', '1:6', 'has no `?`'],
  ['x = a[1, 2]', '1:9', 'Only one value'],
  ['x = a[1][2]', '1:8', '(x[1])[2]'],
  ['x = []', '1:4', 'array.new'],
  ['x = 2(3)', '1:5', 'Only a function'],
  ['x = a.', '1:5', 'A name is missing'],
  ['float x', '1:6', 'its first value'],
  ['series x = 1', '1:0', 'needs a type'],
  ['a.b = 1', '1:4', 'write `:=`'],
  ['a[1] := 1', '1:0', 'Only a variable'],
  ['[a, b] := f()', '1:0', 'only be declared'],
  ['[a, b] = [1, 2]', '1:9', 'one by one'],
  ['var [a, b] = f()', '1:4', 'plain names'],
  ['method f(x)', '1:10', 'name(a, b) =>'],
  ['range = high - low', '1:0', 'reserved'],
  ['f(text) => 1', '1:2', 'reserved'],
  ['import a/b', '1:8', 'user/library/1'],
  ['type T\n    x\n    int y', '2:4', 'a type and a name'],
  ['enum E\n    a = 1', '2:8', 'optional title'],
  ['x = "abc\ny = 1', '1:4', 'never closed'],
  ['x = #FFF', '1:4', '#RRGGBB'],
  ['2x = 1', '1:0', 'start with a digit'],
  ['x = 1;', '1:5', 'no semicolon'],
  ['x = a && b', '1:6', '`and`'],
  ['x = a ** b', '1:6', 'math.pow'],
  ['x = a =< b', '1:6', '`<=`'],
  ['/* a\nb */', '1:0', '`//`'],
  ['```pine', '1:0', 'around a pasted script'],
  ['x = “a”', '1:4', 'straight quotes'],
  ['x\u00a0=\u00a01', '1:1', 'U+00A0'],
  ['x = a\u200b', '1:5', 'U+200B'],
  ['//@version=7', '1:0', 'no Pine version `7`'],
])('%j has one error, at %s: %s', (source, place, words) => {
  const [first, ...others] = errors(source);
  expect(first.split(' ')[0]).toBe(place);
  expect(first).toContain(words);
  expect(others).toEqual([]);
});

test('recovers at the next statement, keeping names and bodies', () => {
  const { script, diagnostics } = parseAs(6, 'a = (1\n[b, c] = ?\nf(x y z) =>\n    d = *\n    e = 2\ng = 3');
  expect(script.body.map(outline)).toEqual([
    '(InvalidStatement a)',
    '(InvalidStatement b c)',
    '(InvalidStatement f {(InvalidStatement d); (VariableDeclaration e 2)})',
    '(VariableDeclaration g 3)',
  ]);
  expect(diagnostics.map(({ code }) => code)).toEqual(['E001', 'E001', 'E001', 'E001']);
});

describe('limits', () => {
  const blocks = (n) => Array.from({ length: n + 1 }, (_, i) => `${'\t'.repeat(i)}${i < n ? 'if a' : 'b'}`).join('\n');

  test.each([
    ['brackets', 200, (n) => `x = ${'f('.repeat(n)}1${')'.repeat(n)}`],
    ['blocks', 200, blocks],
    ['one-line bodies', 200, (n) => `${'f() => '.repeat(n)}1`],
    ['operators', 2000, (n) => `x = a * b${' < a * b'.repeat(n - 1)}`],
    ['prefixes', 2000, (n) => `x = ${'not '.repeat(n)}a`],
    ['?: in the last arm', 2000, (n) => `x = ${'a == 1 ? 2 : '.repeat(n)}3`],
    ['?: in the first arm', 2000, (n) => `x = ${'a ? '.repeat(n)}1${' : 2'.repeat(n)}`],
    ['else if', 2000, (n) => `if a\n    1\n${'else if b\n    2\n'.repeat(n)}else\n    3`],
    ['members', 2000, (n) => `x = a${'.b'.repeat(n)}`],
  ])('%s: %i parse, and one more does not', (_, limit, source) => {
    expect(errors(source(limit))).toEqual([]);
    expect(errors(source(limit + 1))).toEqual([expect.stringContaining(`limit of ${limit.toLocaleString('en')}`)]);
  });

  test('refuses chains that add up to too deep a tree', () => {
    const chain = ' + 1'.repeat(1500);
    const { script, diagnostics } = parseAs(6, `x = (1${chain})${chain}`);
    expect(script.body.map(outline)).toEqual(['(InvalidStatement x)']);
    expect(diagnostics[0].message).toContain('limit of 2,500');
  });

  test('takes the deepest brackets within the deepest blocks', () => {
    expect(errors(`${blocks(200)} = ${'f(k = -'.repeat(200)}1${')'.repeat(200)}`)).toEqual([]);
  });

  test('takes a call with 20,000 arguments', () => {
    expect(parse(`f(${'1, '.repeat(19_999)}1)`).script.body[0].expression.arguments).toHaveLength(20_000);
  });

  test('refuses more than 5 MB', () => {
    expect(errors(' '.repeat(5 * 1024 * 1024))).toEqual([expect.stringContaining('5 MB')]);
  });
});
