import { execFileSync } from 'node:child_process';
import { Runtime } from '@pyne/runtime';
import { barsOf, CHART, fromRoot, sourceOf, succeeded } from './inputs.ts';
import { quantile, repeat, report } from './timing.ts';

/** Each size runs this file again, in a process of its own. */
const THIS = fromRoot('bench/src/scaling.ts');

const script = (kind: string, body: string) => `//@version=6\n${kind}("Scale")\n${body}`;

const chain = (lines: number) =>
  Array.from({ length: lines }, (_, i) => `v${i + 1} = v${i} * 0.5 + ta.sma(close, ${2 + (i % 40)})`).join('\n');

/** For a size, a script and how many bars to run it on. */
const JOBS: Readonly<Record<string, (size: number) => readonly [source: string, bars: number]>> = {
  bars: (size) => [sourceOf(fromRoot('bench/scripts/oscillators.pine')), 100_000 * size],
  'source lines': (size) => [script('indicator', `v0 = close\n${chain(500 * size)}\nplot(v${500 * size})`), 200],
  trades: (size) => [
    script('strategy', 'strategy.entry("Flip", bar_index % 2 == 0 ? strategy.long : strategy.short, 0.001)'),
    20_000 * size,
  ],
  drawings: (size) => [
    script('indicator', 'label.new(bar_index, high, str.tostring(close))\nbox.new(bar_index, high, bar_index, low)'),
    20_000 * size,
  ],
};

/** The time of a job from source to result, and how far its first run raises the resident memory of the process. */
async function cost(source: string, count: number): Promise<{ ms: number; megabytes: number }> {
  const bars = barsOf(count);
  const run = () => succeeded(Runtime.run(source, bars, CHART));
  const before = process.memoryUsage.rss();
  run();
  const megabytes = (process.memoryUsage.rss() - before) / 2 ** 20;
  return { megabytes, ms: quantile(await repeat(run, 2000)) };
}

export function scaling(): void {
  const rows = Object.keys(JOBS).map((name) => {
    const [small, large] = ['1', '10'].map((size) =>
      JSON.parse(execFileSync(process.execPath, [...process.execArgv, THIS, name, size], { encoding: 'utf8' })),
    );
    const megabytes = { MB: small.megabytes, 'MB, 10 times': large.megabytes };
    return [name, { ms: small.ms, 'ms, 10 times': large.ms, ratio: large.ms / small.ms, ...megabytes }];
  });
  report('Ten times the input', Object.fromEntries(rows));
}

const [, program, name = '', size] = process.argv;
const job = program === THIS && JOBS[name];
if (job) console.log(JSON.stringify(await cost(...job(Number(size)))));
