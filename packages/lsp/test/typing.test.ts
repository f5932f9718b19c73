import { readFileSync } from 'node:fs';
import { parse, reparse } from '@pyne/parser';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as pine from '../src/index.ts';

const URI = 'untitled:typing';
const SHAPES = `//@version=6
indicator("😀", overlay = true)
enum Side
    up = "Up"
type Bar
    float top
    array<int> marks
//@function Grows.
method grow(Bar this, float by = 1.5) =>
    for [i, mark] in this.marks
        this.top += mark * by
    [this.top, by]
var bar = Bar.new(high, array.new<int>())
[a, b] = bar.grow()
side = switch
    a > b => Side.up
    => na
if side == Side.up
    label.new(bar_index, a,
      "wrapped", color = #ff0000)
else if b > 0
    c = 1, d = """two
lines"""
plot(a)
`;
const OLD = 'study("Old")\r\nf(x) => nz(x[1]) + 1\r\ns = nz(s[1]) + f(close)\r\nplot(sma(s, 5), color=red)\r\n';
const EXAMPLE = readFileSync(new URL('../../../examples/pine/trend-bands.pine', import.meta.url), 'utf8');

/** Gives a function that takes the document's next text, and compares the answers with those of a fresh start. */
function editor() {
  const workspace = new pine.Workspace();
  return (source: string, offset: number) => {
    workspace.update(URI, source);
    const [edited, fresh] = [workspace.analysis(URI), pine.analyze(source)];
    const position = edited.document.position(offset);
    const answers = (analysis) =>
      JSON.stringify([
        pine.complete(analysis, position).items.map(({ label }) => label),
        pine.signatureHelp(analysis, position)?.signatures.map(({ parameters }) => parameters.length),
        pine.hover(analysis, position),
        pine.diagnostics(analysis),
        pine.semanticTokens(analysis),
        analysis.document.parsed.script,
      ]);
    expect(answers(edited), `${source.slice(0, offset)}|${source.slice(offset)}`).toBe(answers(fresh));
  };
}

test.each([SHAPES, OLD])('a script is typed from nothing, and deleted from its start (%#)', (script) => {
  const edit = editor();
  for (let end = 0; end <= script.length; end++) edit(script.slice(0, end), end);
  for (let start = 1; start <= script.length; start++) edit(script.slice(start), 0);
});

test('stretches of scripts are deleted and typed again, a character at a time', () => {
  const property = fc.property(
    fc.constantFrom(SHAPES, OLD, EXAMPLE),
    fc.nat(),
    fc.integer({ min: 1, max: 25 }),
    (script, at, size) => {
      const edit = editor();
      const start = at % script.length;
      const keep = (kept) => edit(script.slice(0, start + kept) + script.slice(start + size), start + kept);
      for (let kept = size; kept > 0; kept--) keep(kept);
      for (let kept = 0; kept <= size; kept++) keep(kept);
    },
  );
  fc.assert(property, { seed: 7, numRuns: 40 });
});

test('after any edits, a parse that reuses statements equals one that does not', () => {
  const texts = fc.constantFrom(
    ...'()[]"\'.=,# \n\t\u00a0',
    '',
    '"""',
    '/*',
    '\n    ',
    '\nelse\n    1\n',
    '//',
    ' =>',
    '\nvar',
    '//@version=4\n',
  );
  const property = fc.property(fc.array(fc.tuple(fc.nat(), fc.nat(3), texts), { maxLength: 8 }), (edits) => {
    let source = SHAPES;
    let parsed = reparse(source);
    for (const [at, removed, text] of edits) {
      const start = at % source.length;
      source = source.slice(0, start) + text + source.slice(start + removed);
      parsed = reparse(source, parsed);
      const { script, diagnostics } = parse(source);
      expect(JSON.stringify([parsed.script, parsed.diagnostics])).toBe(JSON.stringify([script, diagnostics]));
    }
  });
  fc.assert(property, { seed: 7, numRuns: 1000 });
});

test('an edit leaves the other statements unparsed', () => {
  const before = reparse(SHAPES);
  const { body } = reparse(SHAPES.replace('Bar.new(high', 'Bar.new(open'), before).script;
  expect(body.filter((statement) => !before.script.body.includes(statement))).toMatchObject([
    { name: { name: 'bar' } },
  ]);
});
