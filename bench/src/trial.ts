// One measurement, in a process of its own so that no script warms V8 for another. It prints its figures as JSON.
import { type Mode, Runtime } from '@pyne/runtime';
import { barsOf, CHART, SCRIPTS, sourceOf, succeeded } from './inputs.ts';
import { best, settle, timeOf } from './timing.ts';

const peerOn = async (count: number) => (await import('./pinets.ts')).pineTsOn(barsOf(count));

async function oursOn(count: number) {
  const bars = barsOf(count);
  return (source: string): unknown => succeeded(Runtime.run(source, bars, CHART));
}

/** From source to result, for a script that is new to an engine that has run others. */
async function first(source: string, engineOn: typeof oursOn): Promise<number> {
  const warmUp = await engineOn(2000);
  for (const other of SCRIPTS.map(sourceOf)) if (other !== source) await warmUp(other);
  const run = await engineOn(20_000);
  await settle(300);
  return timeOf(() => run(source));
}

async function warm(source: string, mode: Mode, count: number): Promise<number> {
  const [script, bars] = [succeeded(Runtime.prepare(source, { mode })), barsOf(count)];
  return ((await best(() => succeeded(script.run(bars, CHART)))) * 100_000) / count;
}

const TRIALS = {
  compile: (source) => warm(source, 'compile', 100_000),
  interpret: (source) => warm(source, 'interpret', 20_000),
  async peer(source) {
    const run = await peerOn(10_000);
    return 10 * (await best(() => run(source)));
  },
  first: (source) => first(source, oursOn),
  peerFirst: (source) => first(source, peerOn),
} satisfies Record<string, (source: string) => Promise<number>>;

export type Trial = keyof typeof TRIALS;

const [trial, path = ''] = process.argv.slice(2);
console.log(`\n${await TRIALS[trial as Trial](sourceOf(path))}`);
