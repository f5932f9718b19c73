import type { Setup } from '@pyne/data';
import { inlineRunner } from '@pyne/jobs';
import { DataError, type PreparedScript } from '@pyne/runtime';
import { inLanes } from './lanes.ts';
import { OBJECTIVES } from './settings.ts';
import { share } from './share.ts';
import { scoreOf } from './stats.ts';
import type { Venue } from './study.ts';
import { describeFailure, type Reading, studyJobs } from './worker.ts';

/** One market of a scan. Whatever its functions throw is that market's error. */
export interface Target {
  readonly name: string;
  load(): Promise<Setup>;
  /** The same with the feeds that the script requests. It is called only for a script that lacks some. */
  complete?(): Promise<Setup>;
}

/** What a scan is ordered by: one of the objectives, or the last value of a plot. */
export interface Ranking {
  readonly by: string;
  measure(reading: Reading): number | null;
}

/** By default, a strategy's net profit and an indicator's first plot. */
export function rankingOf({ declaration, titles }: PreparedScript, given?: string): Ranking {
  const objectives = declaration.kind === 'strategy' ? OBJECTIVES : [];
  const by = given ?? (objectives.length > 0 ? 'net_pnl' : titles[0]);
  if (by === undefined) return { by: 'alerts', measure: ({ alerts }) => alerts.length };
  const objective = objectives.find((each) => each === by);
  if (objective) return { by, measure: ({ stats }) => scoreOf(stats, objective) };
  if (titles.includes(by))
    return { by, measure: ({ values }) => (Number.isFinite(values[by]) ? (values[by] as number) : null) };
  throw new DataError(
    `This script cannot be ranked by "${by}". There are: ${[...objectives, ...titles].join(', ') || 'no plots'}.`,
  );
}

export interface ScanRow extends Reading {
  readonly name: string;
  readonly value: number | null;
  readonly bars: number;
  readonly lastTime: number;
}

export interface Scan {
  /** In the order of their values. Those without one come last. */
  readonly rows: readonly ScanRow[];
  readonly failures: readonly { readonly name: string; readonly error: string }[];
}

export interface ScanOptions extends Venue {
  readonly ascending?: boolean | undefined;
}

/** The most markets that are loaded or run at once, which spares a provider and bounds the memory. */
const MAX_LANES = 16;

/** Runs one script on many markets, and ranks them. */
export async function runScan(targets: readonly Target[], ranking: Ranking, options: ScanOptions = {}): Promise<Scan> {
  const { jobs = inlineRunner(studyJobs), signal, onProgress, ascending } = options;

  async function read({ name, load, complete }: Target): Promise<ScanRow> {
    const run = (setup: Setup) => jobs.run('reading', share(setup), { signal });
    const setup = await load();
    let reading = await run(setup);
    if (complete && (reading.ok ? reading.ignored.length > 0 : reading.missing)) reading = await run(await complete());
    if (!reading.ok) throw new Error(describeFailure(reading));
    const { time } = setup.bars;
    return { ...reading, name, value: ranking.measure(reading), bars: time.length, lastTime: time.at(-1) as number };
  }

  const outcomes: (ScanRow | Scan['failures'][number] | undefined)[] = [];
  let [next, progress] = [0, 0];
  await inLanes(Math.min(MAX_LANES, 2 + 2 * jobs.concurrency), async () => {
    const index = next++;
    const target = targets[index];
    if (!target || signal?.aborted) return false;
    const { name } = target;
    outcomes[index] = await read(target).catch((error: Error) =>
      signal?.aborted ? undefined : { name, error: error.message },
    );
    onProgress?.({ progress: ++progress, total: targets.length, message: name });
    return true;
  });
  const place = ({ value }: ScanRow) => (value === null ? Number.MAX_VALUE : ascending ? value : -value);
  return {
    rows: outcomes.flatMap((each) => (each && 'ok' in each ? each : [])).sort((a, b) => place(a) - place(b)),
    failures: outcomes.flatMap((each) => (each && 'error' in each ? each : [])),
  };
}
