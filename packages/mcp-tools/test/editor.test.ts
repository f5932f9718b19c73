import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { callTool } from '@pyne/mcp-kit';
import { expect, onTestFinished, test } from 'vitest';
import { createCatalog } from '../src/index.ts';

const call = async (tool, code, character, more = {}) => {
  const source = `//@version=6\nindicator("Test")\n${code}`;
  return (await callTool(createCatalog(), `pyne_${tool}`, { source, line: 2, character, ...more })).body;
};

test('hover gives a type and a range, or says that nothing is there', async () => {
  expect(await call('hover', 'fast = ta.ema(close, 9)', 1)).toMatchObject({
    found: true,
    markdown: expect.stringContaining('series float fast'),
    range: { start: { line: 2, character: 0 }, end: { line: 2, character: 4 } },
  });
  expect(await call('hover', 'x = 1', 5)).toMatchObject({ ok: true, found: false, markdown: null });
  expect(await call('hover', 'x = 1', 0, { line: 3 })).toMatchObject({ ok: false, kind: 'io' });
});

test('completion works in a half-typed call, and says when it is cut', async () => {
  expect(await call('complete', 'plot(ta.sm', 10, { limit: 1 })).toMatchObject({
    items: [{ label: 'sma', kind: 'Function', insert_text: 'sma' }],
    is_incomplete: true,
  });
});

test("a signature is that of a library's function", async () => {
  const folder = mkdtempSync(join(tmpdir(), 'pyne-editor-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'ann/sums'), { recursive: true });
  const library = '//@version=6\nlibrary("sums")\n//@function Adds.\nexport add(int a, int b) => a + b\n';
  writeFileSync(join(folder, 'ann/sums/1.pine'), library);
  const more = { line: 3, library_paths: [folder] };
  expect(await call('signature', 'import ann/sums/1\nsums.add(1, ', 12, more)).toMatchObject({
    active_signature: 0,
    active_parameter: 1,
    signatures: [{ documentation: 'Adds.', parameters: [{ label: 'int a' }, { label: 'int b' }] }],
  });
});
