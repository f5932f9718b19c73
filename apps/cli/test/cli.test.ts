import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, test } from 'vitest';

const main = fileURLToPath(new URL('../dist/main.js', import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), 'pyne-cli-'));
afterAll(() => rmSync(cwd, { recursive: true }));

const script = (body) => `//@version=6\nindicator("Test")\n${body}\n`;
for (const [path, content] of Object.entries({
  'mean.pine': script('plot(ta.sma(close, input.int(2, "Length")), "=mean")'),
  'needs.pine': script(
    'import me/twice/1\nplot(twice.of(request.security("X:Y", "1D", close)) + request.economic("US", "GDP"))',
  ),
  'lib/me/twice/1.pine': '//@version=6\nlibrary("twice")\nexport of(float x) => 2 * x',
  'scripts/bad.pine': script('plot(clse)\nplot(1 +* 2)'),
  'scripts/good.pine': script('plot(close)'),
  'bars.csv': 'Date;Open;High;Low;Close\n01/02/2024;1;9;1;2,5\n02/02/2024;1;9;1;3,5\n03/02/2024;1;9;1;6',
  'gdp.csv': 'key,date,value\neconomic:US:GDP,2024-01-01,100',
})) {
  mkdirSync(dirname(join(cwd, path)), { recursive: true });
  writeFileSync(join(cwd, path), content);
}

const pyne = (line, input = '') =>
  spawnSync(process.execPath, [main, ...line.split(' ')], { cwd, input, encoding: 'utf8' });
const BARS = '--ohlcv bars.csv --date-order dmy';

test('execute prints the envelope, a table or every bar', () => {
  const { status, stdout } = pyne(`execute mean.pine ${BARS} --mode compile --inputs {"Length":3}`);
  expect([status, JSON.parse(stdout)]).toMatchObject([
    0,
    { ok: true, mock: false, plots: { '=mean': { sample: [null, null, 4] } } },
  ]);
  expect(pyne(`execute mean.pine ${BARS} --format table`).stdout).toContain(
    '2024-02-02 00:00   3.00\n2024-02-03 00:00   4.75',
  );
  expect(pyne(`execute mean.pine ${BARS} --format csv`).stdout).toBe(`time,open,high,low,close,volume,"'=mean"
2024-02-01T00:00:00Z,1,9,1,2.5,,
2024-02-02T00:00:00Z,1,9,1,3.5,,3
2024-02-03T00:00:00Z,1,9,1,6,,4.75
`);
});

test('each failure names the flag that settles it', () => {
  const steps = [
    ['--ohlcv bars.csv', '--date-order dmy or --date-order mdy'],
    [BARS, 'DIR/me/twice/1.pine and give --lib DIR'],
    [`${BARS} --lib lib`, '--feed X:Y@1D=FILE'],
    [`${BARS} --lib lib --feed X:Y@1D=bars.csv`, '--series FILE'],
  ];
  for (const [flags, advice] of steps) {
    const { status, stdout } = pyne(`execute needs.pine ${flags}`);
    expect([status, JSON.parse(stdout).error]).toEqual([1, expect.stringContaining(advice)]);
  }
  const { stdout } = pyne(`execute ${BARS} --series gdp.csv --feed X:Y=bars.csv --lib lib needs.pine`);
  expect(JSON.parse(stdout).plots.plot_0.sample).toEqual([105, 107, 112]);
});

test('check takes folders, files and standard input', () => {
  const { status, stdout } = pyne('check scripts - mean.pine', script('x = y'));
  const places = stdout
    .trim()
    .split('\n')
    .map((line) => line.split(' ', 2).join(' '));
  expect([status, places]).toEqual([
    1,
    ['<stdin>:3:5: E101', 'scripts/bad.pine:3:6: E101', 'scripts/bad.pine:4:8: E001'],
  ]);
  expect(pyne('check -q', script('plot(1)'))).toMatchObject({ status: 0, stdout: '', stderr: '' });
});

test.each([
  ['execute none.pine', 1, 'Cannot read none.pine'],
  ['execute mean.pine --timezone Mars', 1, '"Mars" is not a time zone'],
  ['execute mean.pine --sample 65', 2, '--sample must be a whole number from 1 to 64'],
  ['execute mean.pine --bars 5 --ohlcv bars.csv', 2, 'mutually exclusive'],
  ['execute mean.pine --inputs {Length:3}', 2, '--inputs is not valid JSON'],
  ['execute mean.pine --inputs Length=3', 2, '--inputs takes JSON'],
  ['execute mean.pine --mode fast', 2, 'fast'],
  ['check mean.pine --fast', 2, 'Unknown argument: fast'],
  ['exceute mean.pine', 2, 'Did you mean execute?'],
])('pyne %s gets a one-line cause', (line, code, cause) => {
  const { status, stderr } = pyne(line);
  expect([status, stderr.trim().split('\n')]).toEqual([code, [expect.stringContaining(cause)]]);
});

test("a script's text is no command to a terminal or a CI runner", () => {
  const { stdout } = pyne(
    'run -',
    script('plot(1, "::error::a\\n::warning::b ##[error]\u001b[2J")\nplot(2, "__proto__")'),
  );
  expect(stdout).toBe(': :error::a ::warning::b ## [error] [2J: 1\n__proto__: 2\n');
});

test('a closed pipe is quiet', async () => {
  const child = spawn(process.execPath, [main, ...'execute mean.pine --bars 50000 --format csv'.split(' ')], { cwd });
  child.stdout.once('data', () => child.stdout.destroy());
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  expect([status, stderr]).toEqual([0, expect.stringMatching(/^These are mock bars.*\n$/)]);
});
