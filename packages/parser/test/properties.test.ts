import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadGrammar } from '../src/generated/grammar.ts';
import { children, LineMap, parse, visit } from '../src/index.ts';
import { Kind } from '../src/token.ts';
import { tokenize } from '../src/tokenize.ts';
import { outline, statements } from './outline.ts';

const options = { seed: 1, numRuns: 1000 };

const SAMPLE = `//@version=6
import someone/tools/2 as tools
type Zone
    varip float top = 1.5
enum Side
    long = "Long"
export method grow(Zone this, simple int by = 2) =>
    this.top += by, this
var map<string, float[]> seen = map.new<string, float[]>()
[a, b] = tools.pair(close[1], 'x', c = #ff0000)
kind = switch a // which
    1 => not b ? -1
      : (2 + 3) * 4
    =>
        for [i, z] in zones
            if z.top > i
                break
            else if b
                continue
            else
                while false
                    a := 1
for i = 0 to 9 by 3
    once i > 1
        log.info("""x""")
`;

const pieces = fc.constantFrom(
  ...SAMPLE.split(/\b/),
  ...'()[]"\'\\,.?:=<>\t\n\r \u00a0\ufeff\ud800',
  '',
  '\n    ',
  '=>',
  '/*',
);
const mutated = fc
  .array(fc.tuple(fc.nat(SAMPLE.length), fc.nat(12), pieces), { minLength: 1, maxLength: 6 })
  .map((edits) => edits.reduce((text, [at, cut, piece]) => text.slice(0, at) + piece + text.slice(at + cut), SAMPLE));
const soup = fc.array(pieces, { maxLength: 30 }).map((parts) => parts.join(''));

function misplacedSpans(source: string): string[] {
  const { script, diagnostics } = parse(source);
  const wrong = diagnostics.filter(({ start, end }) => !(start < end && end <= source.length)).map((d) => d.message);
  visit(script, {
    enter(node) {
      let at = node.start;
      for (const child of children(node)) {
        if (child.start < at || child.end <= child.start || child.end > node.end) wrong.push(outline(child));
        at = child.end;
      }
    },
    Identifier: ({ start, end, name }) => source.slice(start, end) === name || wrong.push(name),
    InvalidStatement: () => diagnostics.length > 0 || wrong.push('an invalid statement without an error'),
  });
  return wrong;
}

test('the sample is valid', () => {
  expect(parse(SAMPLE).diagnostics).toEqual([]);
  expect(misplacedSpans(SAMPLE)).toEqual([]);
});

test('any text parses without throwing, into spans that nest in order', () => {
  const property = fc.property(fc.oneof(mutated, soup), (source) => void expect(misplacedSpans(source)).toEqual([]));
  fc.assert(property, { ...options, numRuns: 3000 });
});

test('the tree of a valid script holds every name and literal', () => {
  const property = fc.property(mutated, (source) => {
    const { script, diagnostics } = parse(source);
    fc.pre(diagnostics.length === 0);
    const starts = new Set();
    visit(script, { enter: (node) => void (children(node).length === 0 && starts.add(node.start)) });
    const words = tokenize(source).tokens.filter(({ kind }) => kind === Kind.name || kind === Kind.literal);
    expect(words.filter(({ start }) => !starts.has(start))).toEqual([]);
  });
  fc.assert(property, { ...options, numRuns: 50 });
});

/** Tightest last, as the manual lists them. */
const LEVELS = [['or'], ['and'], ['==', '!='], ['<', '<=', '>', '>='], ['+', '-'], ['*', '/', '%']];
const UNARY = LEVELS.length;
const wrap = (e, level) => (e.level < level ? { text: `(${e.text})`, tree: `(Parenthesized ${e.tree})` } : e);

/** An expression's text, with the fewest parentheses, beside the tree that it was written from. */
const { expression } = fc.letrec((tie) => ({
  expression: fc.oneof(
    { maxDepth: 5, depthSize: 'large' },
    fc.constantFrom('a', 'to', '1').map((text) => ({ text, tree: text, level: UNARY + 1 })),
    fc.tuple(tie('expression'), fc.constantFrom(...LEVELS.flat()), tie('expression')).map(([a, operator, b]) => {
      const level = LEVELS.findIndex((operators) => operators.includes(operator));
      const [left, right] = [wrap(a, level), wrap(b, level + 1)];
      return {
        text: `${left.text} ${operator} ${right.text}`,
        tree: `(${operator} ${left.tree} ${right.tree})`,
        level,
      };
    }),
    fc.tuple(fc.constantFrom('-', 'not'), tie('expression')).map(([operator, a]) => {
      const { text, tree } = wrap(a, UNARY);
      return { text: `${operator} ${text}`, tree: `(${operator} ${tree})`, level: UNARY };
    }),
    fc.tuple(tie('expression'), tie('expression'), tie('expression')).map(([a, b, c]) => {
      const { text, tree } = wrap(a, 0);
      return { text: `${text} ? ${b.text} : ${c.text}`, tree: `(Conditional ${tree} ${b.tree} ${c.tree})`, level: -1 };
    }),
    fc.tuple(tie('expression'), tie('expression')).map(([a, b]) => ({
      text: `f(${a.text}, k = ${b.text})`,
      tree: `(Call f ${a.tree} k=${b.tree})`,
      level: UNARY + 1,
    })),
  ),
}));

test('an expression parses back to the tree it was written from, wrapped or not', () => {
  const property = fc.property(expression, fc.constantFrom(' ', '\n ', ' // c\r\n\t  '), ({ text, tree }, space) => {
    expect(statements(text.replaceAll(' ', space)).map(outline)).toEqual([tree]);
  });
  fc.assert(property, { ...options, numRuns: 300 });
});

test('the grammar also matches a statement whole, with its brackets written out', () => {
  const grammar = loadGrammar();
  const property = fc.property(expression, ({ text }) => {
    const shape = tokenize(`x = ${text}`).tokens.map(({ kind }) => kind);
    expect(grammar.match(shape.join(''), 'statement').succeeded()).toBe(true);
  });
  fc.assert(property, { ...options, numRuns: 100 });
});

test('offsets and positions convert both ways', () => {
  const text = fc.array(
    fc.array(fc.constantFrom('a', '\t', '😀')).map((chars) => chars.join('')),
    { minLength: 1 },
  );
  const property = fc.property(text, fc.constantFrom('\n', '\r', '\r\n'), fc.nat(), (rows, lineBreak, pick) => {
    const row = pick % rows.length;
    const position = { line: row + 1, column: rows[row].length };
    const offset = rows.slice(0, row + 1).join(lineBreak).length;
    const lines = new LineMap(rows.join(lineBreak));
    expect([lines.offset(position), lines.position(offset)]).toEqual([offset, position]);
  });
  fc.assert(property, options);
});
