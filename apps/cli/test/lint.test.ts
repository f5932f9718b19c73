import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, test } from 'vitest';

const main = fileURLToPath(new URL('../dist/main.js', import.meta.url));
const root = mkdtempSync(join(tmpdir(), 'pyne-lint-'));
afterAll(() => rmSync(root, { recursive: true }));

const script = (body) => `//@version=6\nindicator("Test")\n${body}\n`;

/** A folder of its own with these files, and `pyne` run in it. */
function project(files) {
  const cwd = mkdtempSync(join(root, 'p'));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), content);
  }
  const { NO_COLOR: _, FORCE_COLOR: __, ...env } = process.env;
  const pyne = (line, input = '', more = {}) =>
    spawnSync(process.execPath, [main, ...line.split(' ')], { cwd, input, encoding: 'utf8', env: { ...env, ...more } });
  return {
    pyne,
    at: (path) => join(cwd, path),
    read: (path, encoding = 'utf8') => readFileSync(join(cwd, path), encoding),
  };
}

test('warnings fail a run only when asked, and errors always', () => {
  const { pyne } = project({ 'a.pine': script('x = 1') });
  expect(pyne('lint a.pine')).toMatchObject({ status: 0, stdout: 'a.pine:3:1: W301 "x" is never read.\n' });
  expect(pyne('lint a.pine --fail-on warnings').status).toBe(1);
  expect(pyne('lint -', script('plot(clse)')).status).toBe(1);
  expect(pyne('lint a.pine --ignore nothing').status).toBe(2);
});

test('each format locates a finding', () => {
  const { pyne } = project({ 'a,b.pine': script('plot(clse)') });
  expect(JSON.parse(pyne('lint . --json').stdout)).toMatchObject([
    { code: 'E101', file: 'a,b.pine', line: 3, column: 5, severity: 'error' },
  ]);
  expect(pyne('lint . --output-format github').stdout).toMatch(
    /^::error file=a%2Cb.pine,line=3,endLine=3,col=6,endColumn=10,title=E101 unknown-name::/,
  );
  expect(JSON.parse(pyne('check . --output-format sarif').stdout).runs[0].results).toMatchObject([
    { ruleId: 'E101', locations: [{ physicalLocation: { region: { startLine: 3, startColumn: 6, endColumn: 10 } } }] },
  ]);
  expect(pyne('lint . --no-color', '', { FORCE_COLOR: '1' }).stdout).toContain(' 3 │ plot(clse)\n   │      ^^^^\n');
  expect(pyne('lint .', '', { FORCE_COLOR: '1' }).stdout).toContain('\x1b[31m');
});

test('the nearest pyne.json sets levels, libraries and what to leave out', () => {
  const { pyne } = project({
    'pyne.json': JSON.stringify({ rules: { W301: 'error' }, exclude: ['old/', 'lib/'], libraries: ['lib'] }),
    'lib/me/one/1.pine': '//@version=6\nlibrary("one")\nexport get() => 1',
    'src/deep/a.pine': script('import me/one/1\nx = one.get()'),
    'old/b.pine': 'not ( pine',
    'other/pyne.json': '{}',
    'other/c.pine': script('x = 1'),
  });
  const found = JSON.parse(pyne('lint . --json').stdout).map(
    ({ file, code, severity }) => `${file} ${code} ${severity}`,
  );
  expect(found).toEqual(['other/c.pine W301 warning', 'src/deep/a.pine W301 error']);
  expect(pyne('run src/deep/a.pine').status).toBe(0);
});

test('a faulty pyne.json is a usage error, and no file is touched', () => {
  const { pyne, read } = project({ 'a.pine': 'x=1', 'z/b.pine': 'x=1', 'z/pyne.json': '{"lineWidth": "wide"}' });
  expect(pyne('format -w .')).toMatchObject({ status: 2, stderr: expect.stringContaining('"lineWidth" must be') });
  expect(read('a.pine')).toBe('x=1');
});

test('--diff shows a fix, and --fix makes it', () => {
  const { pyne, read } = project({ 'a.pine': script('x = 1\nplot(close)') });
  expect(pyne('lint a.pine --diff')).toMatchObject({ status: 1, stdout: expect.stringContaining('\n-x = 1\n') });
  expect(pyne('lint --fix', read('a.pine')).stdout).toBe(script('plot(close)'));
  expect(pyne('lint a.pine --fix').status).toBe(0);
  expect(read('a.pine')).toBe(script('plot(close)'));
});

test('format -w keeps marks, line ends, modes and links, and goes on past what it cannot use', () => {
  const latin = Buffer.from('x="é"', 'latin1');
  const { pyne, at, read } = project({
    'a.pine': 'x=(',
    'b.pine': latin,
    'c.pine': '\ufeffx=1\r\ny=2',
    'real.txt': 'x=1',
  });
  chmodSync(at('c.pine'), 0o764);
  symlinkSync('real.txt', at('d.pine'));
  expect(pyne('fmt --check .')).toMatchObject({ status: 1, stdout: 'Would format c.pine\nWould format d.pine\n' });
  expect(pyne('format -w .')).toMatchObject({ status: 1, stderr: expect.stringContaining('b.pine is not utf-8') });
  expect([read('a.pine'), read('b.pine', 'latin1'), read('c.pine'), read('real.txt')]).toEqual([
    'x=(',
    'x="é"',
    '\ufeffx = 1\r\ny = 2\r\n',
    'x = 1\n',
  ]);
  expect([statSync(at('c.pine')).mode & 0o777, lstatSync(at('d.pine')).isSymbolicLink()]).toEqual([0o764, true]);
});

test.each([
  ['windows-1252', 'latin1', ''],
  ['utf-16le', 'utf16le', '\ufeff'],
])('a file in %s is written back in it', (name, encoding, mark) => {
  const { pyne, read } = project({ 'a.pine': Buffer.from(`${mark}x="é"`, encoding) });
  expect(pyne(`format -w a.pine --encoding ${name}`).status).toBe(0);
  expect(read('a.pine', encoding)).toBe(`${mark}x = "é"\n`);
});

test('convert verifies, and replaces only what converts', () => {
  const stuck = '//@version=5\nindicator("")\nplot(close, offset = bar_index)\n';
  const { pyne, read } = project({ 'a.pine': '//@version=4\nstudy("")\nplot(sma(close, 2))\n', 'b.pine': stuck });
  const { status, stderr } = pyne('convert . --to v6 --verify -w');
  expect([status, read('a.pine'), read('b.pine')]).toEqual([
    1,
    '//@version=6\nindicator("")\nplot(ta.sma(close, 2))\n',
    stuck,
  ]);
  expect(stderr).toMatch(/a.pine: verified: the same 1 plot .*\nb.pine:3: error: /);
});

test('convert replaces a script that may differ only once it is verified', () => {
  const old = '//@version=5\nindicator("")\nup() => close > close[1]\nplot(bar_index > 0 and na(up()) ? 1 : 0)\n';
  const { pyne, read } = project({ 'a.pine': old });
  expect(pyne('convert a.pine --to 6 -w')).toMatchObject({ status: 1, stderr: expect.stringContaining('kept') });
  expect(read('a.pine')).toBe(old);
  expect(pyne('convert a.pine --to 6 -w --verify').status).toBe(0);
  expect(read('a.pine')).toContain('@version=6');
});

test('the small commands answer', () => {
  const { pyne } = project({ 'a.pine': script('plot(1 + 2, "sum")') });
  expect(pyne('run a.pine').stdout).toBe('sum: 3\n');
  expect(pyne('compile a.pine --no-time').stdout).toBe('Compiled a.pine. Plots: sum.\n');
  expect(pyne('compile a.pine --emit').stdout).toMatch(/for \(/);
  expect(pyne('ast - --indent 0', 'x').stdout).toBe(
    'Script(version=1, body=[ExpressionStatement(expression=Identifier(name="x"))])\n',
  );
  expect(JSON.parse(pyne('symbols a.pine').stdout).symbols).toEqual([
    { kind: 'plot', name: 'sum', line: 3, call: 'plot' },
  ]);
  expect(pyne('diagnostics', 'x = (').status).toBe(1);
  expect(pyne('rule future-leak').stdout).toContain('W201');
  expect(pyne('--get-yargs-completions pyne lint --fa').stdout).toBe('--fail-on\n');
});
