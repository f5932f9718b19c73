import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { SERVER } from './client.ts';

const missing = spawnSync('nvim', ['--version']).status !== 0 && !process.env.PYNE_REQUIRE_NEOVIM;
if (missing) console.warn('Neovim is not on the PATH, so its test is skipped.');

test.skipIf(missing)('Neovim shows diagnostics, renames and completes', () => {
  const folder = mkdtempSync(join(tmpdir(), 'pyne-neovim-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const lines = [
    '//@version=6',
    'indicator("T")',
    'prices = array.from(open)',
    'plot(str.length("é😀") + clsoe + prices.size())',
  ];
  writeFileSync(join(folder, 'a.pine'), `${lines.join('\r\n')}\r\n`);
  copyFileSync(new URL('session.lua', import.meta.url), join(folder, 'session.lua'));
  const homes = { XDG_STATE_HOME: folder, XDG_CACHE_HOME: folder };
  const env = { ...process.env, ...homes, PYNE_NODE: process.execPath, PYNE_SERVER: SERVER };
  const args = ['--headless', '--clean', '-n', 'a.pine', '-c', 'luafile session.lua'];
  const { stdout, error } = spawnSync('nvim', args, { cwd: folder, env, encoding: 'utf8', timeout: 55_000 });
  expect(error).toBeUndefined();
  expect(JSON.parse(stdout)).toEqual({
    marked: 'clsoe',
    renamed: lines.map((line) => line.replace('clsoe', 'close').replace('prices', 'values')),
    offered: expect.arrayContaining(['avg', 'push', 'size']),
  });
});
