import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { connect } from '../../pyne-lsp/test/client.ts';
import { runChart } from '../src/run.ts';

// Away from the checkout, the bundles have no node_modules to lean on.
const folder = mkdtempSync(join(tmpdir(), 'pyne-vscode-'));
cpSync(new URL('../dist', import.meta.url), folder, { recursive: true });
afterAll(() => rmSync(folder, { recursive: true }));

const HEAD = '//@version=6\nindicator("Sketch")\n';
const run = (script, given = []) =>
  runChart({ cli: join(folder, 'cli/main.js'), script, arguments: given, folder, theme: 'dark' });

test('the bundled server answers', async () => {
  const client = await connect({ server: join(folder, 'server/main.js') });
  await client.open('untitled:a', `${HEAD}plot(close)\n`);
  const { contents } = await client.ask('hover', 'untitled:a', { position: { line: 2, character: 6 } });
  expect(contents.value).toContain('series float close');
  await client.end();
});

test('unsaved text is charted on mock bars', async () => {
  expect(await run({ source: `${HEAD}plot(close)` })).toEqual({
    ok: true,
    mock: true,
    html: expect.stringContaining('<title>Sketch'),
  });
});

test("a file is charted on the setting's bars", async () => {
  writeFileSync(join(folder, 'a.pine'), `${HEAD}plot(close)`);
  writeFileSync(join(folder, 'bars.csv'), 'time,open,high,low,close\n2025-01-02,2,3,1,2.625\n2025-01-03,2,3,1,2\n');
  const { mock, html } = await run({ path: join(folder, 'a.pine') }, ['--ohlcv', 'bars.csv']);
  expect([mock, html.includes('2.625')]).toEqual([false, true]);
});

test('a fault of the script or of the setting is told', async () => {
  expect(await run({ source: `${HEAD}plot(clsoe)` })).toMatchObject({ ok: false, line: 3, column: 5 });
  expect((await run({ source: `${HEAD}plot(close)` }, ['--nonsense'])).error).toContain('nonsense');
});
