import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { builtinsFor, check } from '@pyne/checker';
import { expect, test } from 'vitest';
import oniguruma from 'vscode-oniguruma';
import textmate from 'vscode-textmate';

const read = (name) => JSON.parse(readFileSync(new URL(`../${name}`, import.meta.url), 'utf8'));
await oniguruma.loadWASM(readFileSync(createRequire(import.meta.url).resolve('vscode-oniguruma/release/onig.wasm')));
const [{ path, scopeName }] = read('package.json').contributes.grammars;
const registry = new textmate.Registry({ onigLib: Promise.resolve(oniguruma), loadGrammar: async () => read(path) });
const grammar = await registry.loadGrammar(scopeName);

/** The innermost scope at the last place where a text stands in the last line. */
function scopeOf(source, text) {
  const lines = source.split('\n');
  const { tokens } = lines.reduce(({ ruleStack }, line) => grammar.tokenizeLine(line, ruleStack), {
    ruleStack: textmate.INITIAL,
  });
  const at = lines.at(-1).lastIndexOf(text);
  return tokens
    .find(({ endIndex }) => endIndex > at)
    .scopes.at(-1)
    .replace('.pinescript', '');
}

test.each([
  ['//@version=6', '@version', 'storage.type.annotation'],
  ['// @param length Bars', 'length', 'variable.parameter'],
  ['x = 1 // "if"', 'if', 'comment.line.double-slash'],
  ['x = "https://a.b"', 'a.b', 'string.quoted'],
  ['x = "a\\"b" + c', 'c', 'variable.other'],
  ['x = "wrapped\n  on"', 'on', 'string.quoted'],
  ['x = "open\nif y', 'if', 'keyword.control'],
  ['x = """a\nif b"""', 'if', 'string.quoted.triple'],
  ['x = #FF000080', '#', 'constant.other.color'],
  ['x = 1.5e-3', '-3', 'constant.numeric'],
  ['x1 = 0', '1', 'variable.other'],
  ['x = ta.sma(close, 2)', 'ta', 'support.class'],
  ['x = ta.sma(close, 2)', 'sma', 'entity.name.function'],
  ['x = ta.sma(close, 2)', 'close', 'support.variable'],
  ['x = bar.close', 'close', 'variable.other.property'],
  ['var array<float> xs = array.new<float>()', 'float', 'support.type'],
  ['var array<float> xs = array.new<float>()', 'new', 'entity.name.function'],
  ['plot(x, color = c)', 'color', 'variable.other'],
  ['plot(series = x)', 'series', 'variable.other'],
  ['export type Zone', 'Zone', 'entity.name.type'],
  ['import ann/zones/1 as z', 'zones', 'entity.name.namespace'],
  ['x := na(y) ? na : 1', 'na', 'constant.language'],
])('in %j, %s is %s', (source, text, scope) => expect(scopeOf(source, text)).toBe(scope));

test('the grammar knows each built-in namespace', () => {
  const roots = new Set(
    builtinsFor(6)
      .all()
      .flatMap(({ name }) => /^\w+(?=\.)/.exec(name) ?? []),
  );
  expect([...roots].filter((root) => scopeOf(`${root}.x`, root) !== 'support.class')).toEqual([]);
});

test.each(Object.entries(read('snippets.json')))('the snippet %s is valid Pine', (_, { body }) => {
  const text = body.join('\n').replace(/\$\{\d+:([^}]*)\}/g, '$1');
  expect(check(text.startsWith('//@version') ? text : `//@version=6\nindicator("T")\n${text}`).diagnostics).toEqual([]);
});
