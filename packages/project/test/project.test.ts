import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { check } from '@pyne/checker';
import { afterAll, expect, test } from 'vitest';
import { findScripts, LibraryFolders, readScript, withLibraries } from '../src/index.ts';

const root = mkdtempSync(join(tmpdir(), 'pyne-project-'));
afterAll(() => rmSync(root, { recursive: true }));

function write(path, content = '') {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), content);
  return join(root, path);
}

test('a folder gives its scripts in order, each once', () => {
  for (const name of ['b.pine', 'a/c.PINE', 'notes.txt', '.git/d.pine', 'node_modules/e.pine']) write(`s/${name}`);
  symlinkSync(join(root, 's'), join(root, 's/loop'));
  const found = findScripts(['s', 's/b.pine', 's/notes.txt'].map((path) => join(root, path)));
  expect(found.map((path) => relative(root, path))).toEqual(['s/a/c.PINE', 's/b.pine', 's/notes.txt']);
  expect(() => findScripts([join(root, 's')], ['ps'])).toThrow('There is no .ps file');
});

test('a script is decoded as asked, or refused', () => {
  expect(readScript(write('marked.pine', '\uFEFFplot(1)'))).toBe('plot(1)');
  const path = write('latin.pine', Buffer.from('// é', 'latin1'));
  expect(readScript(path, 'latin1')).toBe('// é');
  expect(() => readScript(path)).toThrow('is not utf-8 text');
  expect(() => readScript(join(root, 'none.pine'))).toThrow('no such file');
});

test('libraries load with what they import, and the rest stay missing', async () => {
  write('lib/me/outer/1.pine', '//@version=6\nlibrary("outer")\nimport me/inner/2\nexport f() => inner.g()');
  write('lib/me/inner/2.pine', '//@version=6\nlibrary("inner")\nexport g() => 1');
  const lacking = async (imports) => {
    const attempt = (libraries) => check(`//@version=6\nindicator("x")\n${imports}\nplot(outer.f())`, { libraries });
    const result = await withLibraries(
      new LibraryFolders([join(root, 'lib')]),
      attempt,
      (each) => each.missingLibraries,
    );
    return [result.missingLibraries, result.diagnostics.length];
  };
  expect(await lacking('import me/outer/1')).toEqual([[], 0]);
  expect(await lacking('import me/outer/1\nimport me/other/1')).toEqual([['me/other/1'], 1]);
});

test('nothing outside the library folder is read', () => {
  write('outside/1.pine', 'secret');
  write('jail/me/keep');
  symlinkSync(join(root, 'outside'), join(root, 'jail/me/link'));
  const folders = new LibraryFolders([join(root, 'jail')]);
  expect(folders.find('../outside/1')).toBeUndefined();
  expect(() => folders.find('me/link/1')).toThrow('leads out of the library folder');
});
