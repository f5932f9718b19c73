/** Measures the bridge through the client, in real YADE. Exits with 1 if a target is missed. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchYade, runInYade, YadeClient } from '../src/index.ts';
import { SCENE } from '../test/scene.ts';

const SETTLED = `${SCENE}O.run(5000, True)`;

/** The last step reads the clock, so that plain YADE is not charged for the 40 ms poll of its `O.wait()`. */
const TIMED_RUN = `${SETTLED}
import time
STEPS = 20000
O.engines += [PyRunner(iterPeriod=STEPS, firstIterRun=O.iter + STEPS - 1, command='ended = time.perf_counter()')]
began = time.perf_counter()
O.run(STEPS, True)
print('RATE', STEPS / (ended - began), flush=True)
`;
const PAIRS = 15;

const quantile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))] ?? Number.NaN;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function repeat(count: number, measure: (round: number) => Promise<number>): Promise<number[]> {
  const values: number[] = [];
  for (let round = 0; round < count; round++) values.push(await measure(round));
  return values;
}

function report(name: string, values: number[], bound: 'at most' | 'at least', target: number): void {
  const [low, median, high] = [0.1, 0.5, 0.9].map((share) => quantile(values, share)) as [number, number, number];
  const met = bound === 'at most' ? median <= target : median >= target;
  if (!met) process.exitCode = 1;
  const spread = `p10 ${low.toFixed(2)}, p90 ${high.toFixed(2)}, n ${values.length}`;
  console.log(`${name.padEnd(36)} ${median.toFixed(3)}  (${spread})  ${bound} ${target}: ${met ? 'met' : 'MISSED'}`);
}

const cwd = mkdtempSync(join(tmpdir(), 'yade-bench-'));
const yade = await launchYade({ cwd });
const client = new YadeClient(yade);
const snippet = (): Promise<number> => timed(() => client.executeCode('O.iter'));
const rateIn = (output: string): number => Number(/RATE (\S+)/.exec(output)?.[1]);

async function startRun(): Promise<string> {
  const { task_id } = await client.submitTask({ code: 'O.run(wait=True)' });
  while (!(await client.taskStatus(task_id)).progress?.running) await sleep(5);
  return task_id;
}

async function interruptToEvent(): Promise<number> {
  let heard = (): void => {};
  const next = (): Promise<void> =>
    new Promise((resolve) => {
      heard = resolve;
    });
  const taskId = await startRun();
  const connected = next();
  const unsubscribe = client.subscribe(() => heard());
  await connected;
  await sleep(50);
  const [ms] = await Promise.all([timed(next), client.interruptTask(taskId)]);
  unsubscribe();
  return ms;
}

async function speedRatio(round: number): Promise<number> {
  const plain = async (): Promise<number> => rateIn(await runInYade(['timed.py'], { cwd }));
  const bridged = async (): Promise<number> => {
    // A new process each time, like plain YADE's, since the speed of a process depends on its memory layout.
    const fresh = await launchYade({ cwd });
    const watcher = new YadeClient(fresh);
    const { output } = await watcher.waitForTask((await watcher.submitTask({ scriptPath: 'timed.py' })).task_id);
    await fresh.stop();
    return rateIn(output);
  };
  return round % 2 ? (await bridged()) / (await plain()) : 1 / ((await plain()) / (await bridged()));
}

try {
  const { yade_version } = await client.health();
  console.log(
    `YADE ${yade_version}, ${cpus().length} x ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}. Medians:`,
  );
  await client.executeCode(SETTLED, { timeoutMs: 60_000 });
  report('execute_code, idle (ms)', await repeat(1000, snippet), 'at most', 2);

  const running = await startRun();
  report('execute_code, 200 spheres (ms)', await repeat(300, () => sleep(5).then(snippet)), 'at most', 8);
  await client.interruptTask(running);
  await client.waitForTask(running);
  report('interrupt to event (ms)', await repeat(30, interruptToEvent), 'at most', 10);

  const { task_id } = await client.submitTask({
    code: "for _ in range(1000): print(('x' * 99 + '\\n') * 1000, end='')",
  });
  await client.waitForTask(task_id);
  report(
    'status with a 100 MB log (ms)',
    await repeat(200, () => timed(() => client.taskStatus(task_id))),
    'at most',
    5,
  );

  writeFileSync(join(cwd, 'timed.py'), TIMED_RUN);
  report('steps a second / plain YADE', await repeat(PAIRS, speedRatio), 'at least', 0.98);
  console.log(`Load at the end: ${loadavg()[0]?.toFixed(1)}`);
} finally {
  await yade.stop();
  rmSync(cwd, { recursive: true });
}
