import { spawnSync } from 'node:child_process';
import { type Mode, Runtime } from '@pyne/runtime';
import { barsOf, CHART, fromRoot, nameOf, SCRIPTS, scriptsIn, sourceOf, succeeded } from './inputs.ts';
import { quantile, repeat, report, settle, timeOf } from './timing.ts';
import type { Trial } from './trial.ts';

/** Milliseconds, or NaN where the engine fails or takes over a minute. */
function measure(trial: Trial, path: string): number {
  const command = [...process.execArgv, fromRoot('bench/src/trial.ts'), trial, path];
  const { status, stdout } = spawnSync(process.execPath, command, { encoding: 'utf8', timeout: 60_000 });
  return status === 0 ? Number(stdout.trim().split('\n').at(-1)) : Number.NaN;
}

export function engines(): void {
  const rows = SCRIPTS.map((path) => {
    const [compiled, peer] = [measure('compile', path), measure('peer', path)];
    const row = {
      compiled,
      interpreted: measure('interpret', path),
      PineTS: peer,
      'PineTS / compiled': peer / compiled,
    };
    return [
      nameOf(path),
      { ...row, 'first, 20,000 bars': measure('first', path), 'PineTS first': measure('peerFirst', path) },
    ];
  });
  report('Library: warm ms for 100,000 bars, then ms from source to result', Object.fromEntries(rows));
}

/** First runs of an even sample of the scripts in a folder. Those that either engine cannot run are left out. */
export function firstRuns(folder: string, count: number): void {
  const all = scriptsIn(folder);
  const pairs = all
    .filter((_, i) => i % Math.ceil(all.length / count) === 0)
    .flatMap((path) => {
      const ours = measure('first', path);
      const peer = ours > 0 ? measure('peerFirst', path) : Number.NaN;
      return peer > 0 ? { PYNE: ours, PineTS: peer, 'PineTS / PYNE': peer / ours } : [];
    });
  const rows = (['PYNE', 'PineTS', 'PineTS / PYNE'] as const).map((name) => {
    const values = pairs.map((pair) => pair[name]);
    return [name, { p10: quantile(values, 0.1), median: quantile(values), p90: quantile(values, 0.9) }];
  });
  report(`First run on 20,000 bars, ms, of ${pairs.length} scripts that both run`, Object.fromEntries(rows));
}

export async function auto(): Promise<void> {
  const rows: Record<string, Record<string, number>> = {};
  let runs = 0;
  for (const path of SCRIPTS) {
    const row: Record<string, number> = {};
    for (const count of [50, 500, 5000, 50_000, 1_000_000]) {
      const bars = barsOf(count);
      // V8 caches code by its text, so each run gets a script that it has not seen.
      const run = (mode: Mode) =>
        succeeded(Runtime.run(`${sourceOf(path)}\nplot(close * ${++runs})`, bars, { ...CHART, mode }));
      // The modes take turns, so that a slow spell of the machine falls on all three.
      const times: Record<Mode, number[]> = { interpret: [], auto: [], compile: [] };
      const modes: Mode[] = ['interpret', 'auto', 'compile'];
      await repeat(async () => {
        for (const mode of modes.reverse()) {
          // The interpreter is far behind after that, and would take minutes.
          if (mode !== 'interpret' || count <= 5000) times[mode].push(await timeOf(() => run(mode)));
          await settle(20);
        }
      }, 4000);
      const better = Math.min(quantile(times.compile), quantile(times.interpret) || Infinity);
      row[`${count} bars`] = quantile(times.auto) / better;
    }
    rows[nameOf(path)] = row;
  }
  report('The time of auto over that of the better engine, source to result', rows);
}
