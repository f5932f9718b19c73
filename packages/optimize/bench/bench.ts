// The trial rate of `pyne optimize` against the bare engine's on the same trials. Takes a strategy's path.
// It runs on the built packages, as the engine is slower from its source.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { mockBars } from '@pyne/data';
import { Runtime } from '@pyne/runtime';

const near = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const given = process.argv[2];
const path = given ? resolve(process.env.INIT_CWD ?? '.', given) : near('../../../examples/pine/channel-breakout.pine');
const [BARS, TRIALS] = [10_000, Number(process.argv[3] ?? 10_000)];

const script = Runtime.prepare(readFileSync(path, 'utf8'));
if (!script.ok) throw new Error(script.error);
const whole = script.inputs.filter(({ type }) => type === 'int').slice(0, 2);
const space = Object.fromEntries(whole.map(({ title, min = 2, max = min + 199 }) => [title, { min, max, step: 1 }]));

/** Has the process give its processor time and peak memory as it ends. */
const USAGE = 'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';

function study(sampler: string, trials: number, workers: number, json = false) {
  const flags = { bars: BARS, trials, sampler, workers, validation: 'in-sample', space: JSON.stringify(space) };
  const words = Object.entries(flags).map(([name, value]) => `--${name}=${value}`);
  const line = [
    '--import',
    USAGE,
    near('../../../apps/cli/dist/main.js'),
    'optimize',
    path,
    ...words,
    ...(json ? ['--json'] : []),
  ];
  const started = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, line, { encoding: 'utf8', maxBuffer: 2 ** 30 });
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr.trim().split('\n').at(-1) as string);
  return {
    stdout,
    seconds: (performance.now() - started) / 1000,
    cpu: (userCPUTime + systemCPUTime) / 1e6,
    mb: maxRSS / 1024,
  };
}

/** The best of four rates of trials a second of processor time, on some of the parameters that a sampler tries. */
function bareRate(sampler: string): number {
  const { trials } = JSON.parse(study(sampler, 1000, 1, true).stdout).study as {
    trials: { params: Record<string, number> }[];
  };
  const options = { timeframe: '1D', symbol: { tickerid: 'PYNE:CHART' } };
  const bars = mockBars({ count: BARS, ...options });
  const runAll = () => trials.every(({ params }) => script.ok && script.run(bars, { ...options, inputs: params }).ok);
  const rates = Array.from({ length: 4 }, () => {
    const before = process.cpuUsage();
    if (!runAll()) throw new Error('A trial failed.');
    const { user, system } = process.cpuUsage(before);
    return trials.length / ((user + system) / 1e6);
  });
  return Math.max(...rates);
}

const cores = availableParallelism();
const bare = bareRate('random');
console.log(
  `Optimizer: ${path}, ${BARS} bars. The bare engine makes ${bare.toFixed(0)} runs a second. Start-up is included below.`,
);
const cases = [
  ['random', TRIALS / 4, cores],
  ['random', TRIALS, 1],
  ['random', TRIALS, cores],
  ['tpe', TRIALS, cores],
] as const;
console.table(
  cases.map(([sampler, trials, workers]) => {
    const { seconds, cpu, mb } = study(sampler, trials, workers);
    const share = (time: number) => Math.round((100 * trials) / time / bare);
    const rates = {
      'trials/s': Math.round(trials / seconds),
      '% of bare, by core': share(seconds * workers),
      '% of bare, by CPU time': share(cpu),
    };
    return { sampler, trials, workers, ...rates, 'peak MB': Math.round(mb) };
  }),
);
