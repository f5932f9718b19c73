import { describe, expect, test } from 'vitest';
import { LineMap, parse, visit } from '../src/index.ts';
import { statements, tree } from './outline.ts';

describe('expressions', () => {
  test.each([
    ['a + b * c - d', '(- (+ a (* b c)) d)'],
    ['a / b % c', '(% (/ a b) c)'],
    ['a or b and c == d < e', '(or a (and b (== c (< d e))))'],
    ['not a == b', '(== (not a) b)'],
    ['-a[1] * +b', '(* (- (History a 1)) (+ b))'],
    ['a ? b : c ? d : e', '(Conditional a b (Conditional c d e))'],
    ['a ? b ? c : d : e or f', '(Conditional a (Conditional b c d) (or e f))'],
    ['(a[1])[2]', '(History (Parenthesized (History a 1)) 2)'],
    ['a.b(1, c = [2, 3]).d()', '(Call (Call a.b 1 c=(Tuple 2 3)).d)'],
    ['f(map.new<string, lib.T>(), 1)', '(Call f (Call map.new (TypeName string) (TypeName lib T)) 1)'],
    ['f(a < b, c > (d))', '(Call f (< a b) (> c (Parenthesized d)))'],
    ['f(new < a, b > c)', '(Call f (< new a) (> b c))'],
    ['f(text = ta.range(x), type = input.float)', '(Call f text=(Call ta.range x) type=input.float)'],
  ])('%s', (source, expected) => expect(tree(source)).toBe(expected));

  test.each([
    ['09', { type: 'int', value: 9 }],
    ['3.', { type: 'float', value: 3 }],
    ['.5', { type: 'float', value: 0.5 }],
    ['2E-2', { type: 'float', value: 0.02 }],
    ['1e3', { type: 'float', value: 1000 }],
    ['#ff8000', { value: 0xff8000ff }],
    ['#FF800040', { value: 0xff800040 }],
    ['false', { value: false }],
    ["''", { value: '' }],
    [String.raw`"a\n\t\\\"\q // b"`, { value: 'a\n\t\\"q // b' }],
    ['"one\n   two"', { value: 'one two' }],
    ['"""a "b"\r\n    //\\t"""', { value: 'a "b"\n    //\t' }],
  ])('literal %s', (source, expected) => expect(statements(source)[0].expression).toMatchObject(expected));
});

describe('statements', () => {
  test.each([
    ['a = 1, b := 2, c.d += 3,', '(VariableDeclaration a 1); (:= b 2); (+= c.d 3)'],
    ['float[] a = na', '(VariableDeclaration (TypeName (TypeName float)) a na)'],
    ['var series chart.point p = na', '(VariableDeclaration (TypeName chart point) p na)'],
    ['f(simple int n, simple m) => n', '(FunctionDeclaration f (Parameter (TypeName int) n) (Parameter m) {n})'],
    ['color color = na', '(VariableDeclaration (TypeName color) color na)'],
    ['[a, _] = f()', '(TupleDeclaration a _ (Call f))'],
    ['f(x) => y = x, y', '(FunctionDeclaration f (Parameter x) {(VariableDeclaration y x); y})'],
    [
      'x = if a\n    1\nelse if b\n    2\nelse\n    3',
      '(VariableDeclaration x (If (Branch a {1}) (Branch b {2}) (Branch {3})))',
    ],
    ['if a\n    if b\n        1\nelse\n    2', '(If (Branch a {(If (Branch b {1}))}) (Branch {2}))'],
    ['switch (k)\n    1 => a, b\n    =>\n        c', '(Switch (Parenthesized k) (Branch 1 {a; b}) (Branch {c}))'],
    ['switch\n    f(x) => 1', '(Switch (Branch (Call f x) {1}))'],
    ['for int i = 0 to n by -1\n    break', '(For (TypeName int) i 0 n (- 1) {(Break)})'],
    ['for i = from to to\n    continue', '(For i from to {(Continue)})'],
    ['for [k, v] in m\n    v', '(ForIn k v m {v})'],
    ['while a\n    b', '(While a {b})'],
    ['once\n    a\nonce once\n    b', '(Once {a}); (Once once {b})'],
    ['type T\n    int type = 1', '(TypeDeclaration T (Field (TypeName int) type 1))'],
    ['enum E\n    a = "A"\n    b', '(EnumDeclaration E (EnumMember a "A") (EnumMember b))'],
    ['method(type) => type', '(FunctionDeclaration method (Parameter type) {type})'],
  ])('%j', (source, expected) => expect(tree(source)).toBe(expected));

  test('keeps modifiers', () => {
    const source = [
      'import 3rd-Party/Lib_2/14 as lib',
      'export const int A = 1',
      'varip series float b = 2',
      'export method m(simple int n = 3, series) => n',
      'export type T',
      '    varip int ticks',
    ];
    expect(statements(source.join('\n'))).toMatchObject([
      { namespace: '3rd-Party', name: 'Lib_2', version: 14, alias: { name: 'lib' } },
      { exported: true, qualifier: 'const', mode: undefined },
      { exported: false, qualifier: 'series', mode: 'varip' },
      { exported: true, method: true, parameters: [{ qualifier: 'simple' }, { name: { name: 'series' } }] },
      { exported: true, fields: [{ varip: true }] },
    ]);
  });

  test.each('switch while type var varip import export in by to as enum method once range text'.split(' '))(
    'an old script may name a variable %s',
    (word) =>
      expect(tree(`${word} = 1\n${word} := ${word}[1] - ${word}\n${word}\nf(${word})`, 3)).toBe(
        `(VariableDeclaration ${word} 1); (:= ${word} (- (History ${word} 1) ${word})); ${word}; (Call f ${word})`,
      ),
  );
});

describe('layout', () => {
  test.each([
    ['a\n  - b', '(- a b)'],
    ['a\n- b', 'a; (- b)'],
    ['a\n[b, c]\n(d)', 'a; (Tuple b c); (Parenthesized d)'],
    ['a +\n\n// note\n\t b', '(+ a b)'],
    ['if a\n    b\n  .c()', '(If (Branch a {(Call b.c)}))'],
    ['if a\n\tb\nc', '(If (Branch a {b})); c'],
    ['if a\n\tif b\n  \t  c', '(If (Branch a {(If (Branch b {c}))}))'],
    ['f(\n    a,\n[b,\nc]\n)', '(Call f a (Tuple b c))'],
    ['f(a,\u00a0b)', '(Call f a b)'],
    ['if a\n    b\n// note\n\nelse\n    c', '(If (Branch a {b}) (Branch {c}))'],
  ])('%j', (source, expected) => expect(tree(source)).toBe(expected));

  test.each(['\n', '\r\n', '\r'])('spans index a source with a BOM and %j', (lineBreak) => {
    const source = `\ufeff${['//@version=5', 'if a // 😀', '    f(b)', ''].join(lineBreak)}`;
    const { script, diagnostics, lines } = parse(source);
    const calls = [];
    visit(script, { Call: ({ start, end }) => calls.push([source.slice(start, end), lines.position(start)]) });
    expect(diagnostics).toEqual([]);
    expect(calls).toEqual([['f(b)', { line: 3, column: 4 }]]);
    expect(script.comments.map(({ text }) => text)).toEqual(['//@version=5', '// 😀']);
  });
});

test.each([
  ['a', 1],
  ['a\n// @version = 4', 4],
  ['//@version=2\n//@version=5', 2],
  ['a = "//@version=5"', 1],
])('the version of %j is %i', (source, version) => expect(parse(source).script.version).toBe(version));

test('a line map keeps positions within their line', () => {
  const lines = new LineMap('ab\r\nc\rd\n');
  expect([0, 4, 6, 8].map((offset) => lines.position(offset).line)).toEqual([1, 2, 3, 4]);
  expect([1, 2, 3, 9].map((line) => lines.offset({ line, column: 50 }))).toEqual([2, 5, 7, 8]);
});

test('a visitor sees parents, skips children on false, and leaves in order', () => {
  const seen = [];
  visit(statements('f(a) + b')[0].expression, {
    Call: () => false,
    Identifier: (node, parent) => seen.push(`${node.name} in ${parent.kind}`),
    leave: (node) => seen.push(node.kind),
  });
  expect(seen).toEqual(['Call', 'b in Binary', 'Identifier', 'Binary']);
});
