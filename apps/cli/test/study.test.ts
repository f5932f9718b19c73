import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { listen, PYNE } from '../../../packages/runner/test/listen.ts';

const cwd = mkdtempSync(join(tmpdir(), 'pyne-study-'));
afterAll(() => rmSync(cwd, { recursive: true }));
const eventually = (read) => expect.poll(read, { timeout: 40_000, interval: 10 });
const SCRIPT = fileURLToPath(new URL('../../../examples/pine/channel-breakout.pine', import.meta.url));

function start(line, program = process.execPath) {
  const child = spawn(program, program === process.execPath ? [PYNE, ...line] : line, { cwd });
  const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  onTestFinished(async () => void (child.kill('SIGKILL') && (await ended)));
  return { child, done: ended.then(([out, err, [code]]) => ({ out, err, code })) };
}
const json = async (line) => JSON.parse((await start([...line, '--json']).done).out);
const STUDY = ['optimize', SCRIPT, '--bars', '6000', '--trials', '1500', '--seed', '3'];
const essence = ({ study }) =>
  JSON.stringify(study, (key, value) => (['ms', 'engine_runs', 'resumed_runs'].includes(key) ? undefined : value));
const linesIn = (name) => (existsSync(join(cwd, name)) ? readFileSync(join(cwd, name), 'utf8').split('\n').length : 0);
let known: Promise<string> | undefined;
const alone = () => (known ??= json([...STUDY, '--workers', '1']).then(essence));

test('a study on threads that Ctrl-C stops resumes to the result of one thread', async () => {
  const line = [...STUDY, '--workers', '2', '--study', 'stopped.jsonl'];
  const { child, done } = start(line);
  await eventually(() => linesIn('stopped.jsonl')).toBeGreaterThan(50);
  child.kill('SIGINT');
  // As npx passes it on.
  setTimeout(() => child.kill('SIGINT'), 5);
  expect(await done).toMatchObject({ code: 130, out: expect.stringContaining('Winner: ') });
  const resumed = await json(line);
  expect(resumed.study.resumed_runs).toBeGreaterThan(45);
  expect(essence(resumed)).toBe(await alone());
});

const SCAN = ['scan', 'last.pine', 'bars', '--rank-by', 'Close'];
mkdirSync(join(cwd, 'bars'));
writeFileSync(
  join(cwd, 'last.pine'),
  '//@version=6\nindicator("Last")\nplot(open, "Open")\nplot(close, "Close")\nalert(syminfo.ticker)',
);
for (const [name, close] of Object.entries({ A: 3, B: 'x', C: 5 })) {
  writeFileSync(
    join(cwd, `bars/${name}.csv`),
    `date,open,high,low,close\n2024-01-01,2,9,1,2\n2024-01-02,2,9,1,${close}\n`,
  );
}
const SCANNED = {
  results: [
    { value: 5, alerts: ['C'] },
    { value: 3, alerts: ['A'] },
  ],
  failures: [{ name: 'bars/B.csv' }],
};

test('a scan ranks files, and goes on past a bad one', async () => {
  expect(await json(SCAN)).toMatchObject(SCANNED);
  expect((await start(SCAN).done).err.match(/bars\/B\.csv/g)).toHaveLength(1);
});

const skipped = spawnSync('redis-server', ['--version']).error && !process.env.PYNE_REQUIRE_REDIS;
if (skipped) console.warn('redis-server is not installed, so the test of the queue is skipped.');

test.skipIf(skipped)(
  'two workers, one of them killed half-way, give the result of one thread',
  { timeout: 120_000 },
  async () => {
    const free = await listen();
    const { port } = new URL(free.url);
    free.close();
    start(['--bind', '127.0.0.1', '--port', port, '--save', ''], 'redis-server');
    const redis = (...words) => spawnSync('redis-cli', ['-p', port, ...words], { encoding: 'utf8' }).stdout.trim();
    await eventually(() => redis('ping')).toBe('PONG');
    const queue = ['--queue', `redis://127.0.0.1:${port}`];
    const [doomed] = [1, 2].map(() => start(['worker', ...queue, '--workers', '1']));
    const study = json([...STUDY, ...queue, '--study', 'queued.jsonl']);
    await eventually(() => linesIn('queued.jsonl')).toBeGreaterThan(750);
    doomed.child.kill('SIGKILL');
    expect(essence(await study)).toBe(await alone());
    expect(redis('keys', 'pyne:blob:*').split('\n')).toHaveLength(1);
    expect(await json([...SCAN, ...queue])).toMatchObject(SCANNED);
  },
);
