import { callTool } from '@pyne/mcp-kit';
import { expect, test } from 'vitest';
import { createCatalog } from '../src/index.ts';

const call = async (tool, args) => (await callTool(createCatalog(), `pyne_${tool}`, args)).body;
const script = (body) => `//@version=6\nindicator("Test")\n${body}\n`;

test('lint lists errors first, pages, and fixes', async () => {
  const source = '//@version=4\nstudy("")\nplot(clse)';
  expect(await call('lint', { source, limit: 1 })).toMatchObject({
    ok: true,
    findings: [{ code: 'E101', line: 3, column: 5, file: '<mcp>', fix: { safe: false, edits: [{ text: 'close' }] } }],
    error_count: 1,
    warning_count: 1,
    next_offset: 1,
  });
  expect(await call('lint', { source: script('x = 1'), fix: true })).toMatchObject({ findings: [], fixed_count: 1 });
  expect((await call('diagnostics', { source: script('x = (') })).diagnostics).toMatchObject([{ code: 'parse' }]);
});

test.each(['parse', 'format', 'unparse', 'dump', 'symbols', 'convert'])(
  '%s fails on a syntax error, with its place',
  async (tool) => {
    expect(await call(tool, { source: script('x = 1 +* 2') })).toMatchObject({ ok: false, kind: 'parse', line: 3 });
  },
);

test('a script is outlined', async () => {
  const source = 'study("Old")\nf(x) => x\nkind = input("SMA", "Type")\nhline(0)';
  expect(await call('parse', { source })).toMatchObject({ version: null, kind: 'indicator', title: 'Old', errors: [] });
  expect((await call('symbols', { source })).symbols.map(({ kind, name }) => `${kind} ${name}`)).toEqual([
    'function f',
    'input Type',
    'plot hline',
  ]);
  expect((await call('dump', { source })).tree).toMatchObject({ _type: 'Script', lineno: 1, col_offset: 0 });
});

test('verification counts what it compared, and finds what differs', async () => {
  const same = '//@version=4\nstrategy("")\nstrategy.entry("L", close > open)\nplot(close)';
  const { verification } = await call('convert', { source: same, verify: true, bars: 100 });
  expect(verification).toMatchObject({ match: true, bars: 100, plots: 1 });
  expect(verification.trades).toBeGreaterThan(0);
  const source = '//@version=5\nindicator("")\nhalf(x) => x / 2\nplot(half(7), "a")\nplot(half(close))';
  expect(await call('convert', { source, verify: true, bars: 10 })).toMatchObject({
    notes: [{ line: 3, kind: 'inexact' }],
    verification: { match: false, differences: [{ subject: 'a', bar: 0, before: 3, after: 3.5 }] },
  });
});

test('a built-in is found by its old name too', async () => {
  expect(await call('builtin', { name: 'sma' })).toMatchObject({
    name: 'ta.sma',
    detail: 'ta.sma(series float source, series int length) → float',
  });
  expect(await call('builtin', { name: 'study' })).toMatchObject({ name: 'indicator' });
  expect(await call('builtin', { name: 'ta.smma' })).toMatchObject({ ok: false, kind: 'io' });
});

test('compile, run and parity use the compiled engine', async () => {
  const source = script('plot(array.from(1, 2).sum(), "sum")');
  expect(await call('compile', { source })).toMatchObject({ mode: 'object', plots: ['sum'] });
  expect(await call('run', { source: script('plot(bar_index, "i")'), bars: 5 })).toMatchObject({
    mode: 'numeric',
    plots: { i: { last: 4 } },
  });
  expect(await call('parity', { source })).toMatchObject({ match: true, mismatches: [] });
  expect(await call('compile', { source: 'x = (' })).toMatchObject({ ok: false, kind: 'compile' });
});
