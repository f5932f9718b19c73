import { once } from 'node:events';
import { resolve } from 'node:path';
import type { OptimizeReply, ScanReply, StudyHost } from '@pyne/mcp-tools';
import { describeStudy, Journal, renderStudy, type Study, type StudyJobs, tablesOf } from '@pyne/optimize';
import { studyJobs } from '@pyne/optimize/worker';
import { call, reportFailure } from './call.ts';
import type { Values } from './flags.ts';
import { checkOutput, writeOutput } from './output-file.ts';
import { ProgressBar } from './progress-bar.ts';
import { jsonOf } from './run-flags.ts';
import { interruption } from './signals.ts';
import { aligned, headingOf, paragraphs, shortTime } from './table.ts';
import { print, printable, printJson, UsageError, warn } from './terminal.ts';

interface StudyFlags extends Values {
  readonly workers?: number;
  readonly queue?: string;
  readonly study?: string;
  readonly report?: string;
  readonly limit?: number;
}

const workerFile = () => new URL('./worker.js', import.meta.url);

/** As shells report a command that Ctrl-C ended. */
const INTERRUPTED = 130;

/** Calls a tool on threads or a queue, with a progress bar. Ctrl-C makes it answer with what it has. */
async function callLong<Reply>(tool: string, unit: string, flags: StudyFlags, args: Values, more: StudyHost = {}) {
  const queue = flags.queue ? await (await import('@pyne/jobs/queue')).openQueue<StudyJobs>(flags.queue) : undefined;
  if (queue?.workers === 0) warn('No worker is connected yet. Start some with pyne worker --queue.');
  const bar = new ProgressBar(unit);
  const signal = interruption();
  const studies = { worker: workerFile(), threads: flags.workers, queue, ...more };
  const limit = flags.limit ?? (flags.json ? Number.MAX_SAFE_INTEGER : undefined);
  try {
    return await call<Reply>(tool, { ...args, limit }, undefined, undefined, {
      studies,
      signal,
      onProgress: bar.update,
    });
  } finally {
    bar.clear();
    await queue?.close();
    if (signal.aborted) process.exitCode = INTERRUPTED;
  }
}

const linesOf = (rows: readonly (readonly string[])[]): string[] => aligned(rows.map((row) => row.map(printable)));

/** Says how to go on with a study that was stopped, after saving it if it has no file. */
function keep(journal: Journal, path: string | undefined): void {
  const saved = path ?? `study-${new Date().toISOString().replace(/\D/g, '').slice(0, 14)}-${process.pid}.jsonl`;
  if (!path) journal.saveAs(saved);
  warn(`The finished trials are kept. To go on, run the same command with --study ${saved}`);
}

export async function optimize(flags: StudyFlags, args: Values): Promise<void> {
  const { study: path, report } = flags;
  checkOutput('report', flags);
  if (report && path && resolve(report) === resolve(path)) throw new UsageError('--report and --study name one file');
  const space = typeof args.space === 'string' ? await jsonOf('space', args.space) : undefined;
  const journal = new Journal(path);
  let study: Study | undefined;
  const onStudy = (whole: Study) => {
    study = whole;
  };
  const reply = await callLong<OptimizeReply>(
    'pyne_optimize',
    'trials',
    flags,
    { ...args, space },
    { journal, onStudy },
  );
  if (study?.status === 'stopped' && study.trials.length > 0) keep(journal, path);
  if (!reply.ok) reportFailure(reply);
  if (flags.json) await printJson(reply);
  if (!reply.ok || !study) return;
  const tables = tablesOf(study, flags.limit ?? 10).map(({ heading, columns, rows }) => [
    printable(heading),
    ...linesOf([columns, ...rows]),
  ]);
  const heading = [study.plan.title, headingOf(reply), describeStudy(study)];
  const notes = [reply.study.warning ?? [], reply.notes].flat();
  if (!flags.json) await print([paragraphs([heading.map(printable), ...tables, notes.map(printable)])]);
  if (report) await writeOutput(report, [await renderStudy(study, [`${headingOf(reply)}.`, ...reply.notes])]);
}

const figure = (value: number | null | undefined): string =>
  value?.toLocaleString(
    'en-US',
    Math.abs(value) < 1 ? { maximumSignificantDigits: 4 } : { minimumFractionDigits: 2, maximumFractionDigits: 2 },
  ) ?? '-';

/** The most plots that the table of a scan shows beside the one that it is ranked by. */
const PLOTS = 4;

function scanTable({ results, rank_by: by }: ScanReply): string[] {
  const [first] = results;
  if (!first) return [];
  const others = first.stats
    ? [...(by === 'net_pnl' ? [] : ['total_pnl']), 'max_dd', 'profit_factor', 'sharpe', 'trades']
    : Object.keys(first.plots);
  const keys = others.filter((key) => key !== by).slice(0, first.stats ? undefined : PLOTS);
  const rows = results.map(({ name, value, stats, plots, bars, last_time, alerts }) => [
    name,
    figure(value),
    ...keys.map((key) => (stats && key === 'trades' ? String(stats.trades) : figure((stats ?? plots)[key]))),
    String(bars),
    shortTime(last_time),
    alerts.join('; ').slice(0, 60),
  ]);
  const alerted = results.some(({ alerts }) => alerts.length > 0);
  return linesOf([['Market', by, ...keys, 'Bars', 'Last bar (UTC)', alerted ? 'Its alerts' : ''], ...rows]).map(
    (line) => line.trimEnd(),
  );
}

export async function scan(flags: StudyFlags, args: Values): Promise<void> {
  const files = [flags.paths ?? [], args.files ?? []].flat();
  const reply = await callLong<ScanReply>('pyne_scan', 'markets', flags, { ...args, files });
  if (!reply.ok) reportFailure(reply);
  if (flags.json) return printJson(reply);
  if (!reply.ok) return;
  const { count, fail_count: failed, results, failures, notes } = reply;
  const cut = results.length < count || failures.length < failed ? ' --limit lists more.' : '';
  await print([paragraphs([scanTable(reply), [`${count} ranked, ${failed} failed.${cut}`, ...notes.map(printable)]])]);
  for (const { name, error } of failures)
    warn(files.length > 0 && error.startsWith(name) ? error : `${name}: ${error}`);
}

export async function work({ queue = '', workers }: StudyFlags): Promise<void> {
  const [{ WorkerPool }, { serveQueue }] = await Promise.all([import('@pyne/jobs'), import('@pyne/jobs/queue')]);
  const pool = new WorkerPool<StudyJobs>({ worker: workerFile(), threads: workers });
  try {
    // The threads can also call tools that read files, which a queue is not to ask for.
    const serving = await serveQueue<StudyJobs>(queue, pool, Object.keys(studyJobs) as (keyof StudyJobs)[]);
    const stopped = once(interruption(), 'abort');
    warn(`Taking jobs from ${new URL(queue).host}, ${pool.concurrency} at a time.`);
    await stopped;
    await serving.close();
  } finally {
    await pool.close();
  }
}
