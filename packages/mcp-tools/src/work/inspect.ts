import { check } from '@pyne/checker';
import { barAt, formatTime, readMoment } from '@pyne/data';
import { type ToolContext, ToolError } from '@pyne/mcp-kit';
import { withLibraries } from '@pyne/project';
import { readTimeframe } from '@pyne/runtime';
import type { Host } from '../host.ts';
import type { InspectArguments, InspectReply } from '../tools/inspect.ts';
import { LONG_MOCK } from './market.ts';
import { addProbes, logsOf, type Probe, plotsOf, variablesOf } from './probes.ts';
import { refusal } from './refusal.ts';
import { describeRun, type Finished, librariesToRun, runCall } from './run.ts';
import { nameOf, sourceOf } from './script.ts';

const MAX_TEXT = 1000;

function barOf(at: number | string, { outcome: { time, timeframe }, symbol }: Finished): number {
  const { seconds, intraday } = readTimeframe(timeframe);
  const moment =
    typeof at === 'string' && !/^-?\d{1,7}$/.test(at) ? readMoment(at, intraday ? 'start' : 'end', symbol) : undefined;
  const bar = moment === undefined ? Number(at) + (Number(at) < 0 ? time.length : 0) : barAt(time, moment);
  const open = time[bar];
  if (open !== undefined && (moment ?? open) < open + (seconds || 1) * 1000) return bar;
  const next = time[bar + 1];
  if (moment !== undefined && open !== undefined && next !== undefined) {
    const around = `${bar} (${formatTime(open)}) and ${bar + 1} (${formatTime(next)})`;
    throw new ToolError('data', `There is no bar at ${at}. It lies in the gap between bars ${around}.`);
  }
  const all = `They run from 0 (${formatTime(time[0] ?? 0)}) to ${time.length - 1} (${formatTime(time.at(-1) ?? 0)})`;
  throw new ToolError('data', `There is no bar at ${at}. ${all}.`);
}

/** The last bars that pass a test, oldest first. */
function lastBars(length: number, count: number, passes: (bar: number) => boolean): number[] {
  const bars: number[] = [];
  for (let bar = length - 1; bar >= 0 && bars.length < count; bar--) if (passes(bar)) bars.unshift(bar);
  return bars;
}

async function look(args: InspectArguments, host: Host, context: ToolContext): Promise<InspectReply> {
  const { at, when, expressions = [] } = args;
  if (at && when) throw new ToolError('io', 'Give at or when, not both.');
  const runOf = (source: string) => runCall({ ...args, source }, host, context, { mock: LONG_MOCK });
  const original = sourceOf(args, host);
  const { libraries, checked } = await withLibraries(
    librariesToRun(args, host, context),
    (found) => ({ libraries: found, checked: check(original, { libraries: found }) }),
    (attempt) => attempt.checked.missingLibraries,
  );
  // A run words the script's own errors.
  if (checked.diagnostics.some(({ severity }) => severity === 'error')) await runOf(original);
  const texts = new Set([
    ...(expressions.length > 0 ? expressions : variablesOf(checked.module)),
    ...(when ? [when] : []),
  ]);
  const { source, probes } = addProbes(original, [...texts], libraries);
  const filter = probes.find(({ text }) => text === when);
  if (filter && filter.kind !== 'bool')
    throw new ToolError('compile', `when must be a condition, and ${JSON.stringify(when)} is not.`);

  const run = await runOf(source + plotsOf(probes));
  const { series, time } = run.outcome;
  const bars =
    at?.map((each) => barOf(each, run)) ??
    lastBars(time.length, args.sample, (bar) => !filter || series[filter.variable]?.[bar] === 1);
  const worded = probes.filter(({ kind }) => kind === 'text');
  const logs = worded.length > 0 && bars.length > 0 ? (await runOf(source + logsOf(worded, bars))).outcome.logs : [];

  function valueOn(bar: number, { variable, kind }: Probe): number | boolean | string | null {
    const value = series[variable]?.[bar] ?? null;
    if (kind !== 'text') return kind === 'bool' ? value === 1 : value;
    const text = logs
      .findLast((log) => log.bar === bar && log.message.startsWith(`${variable} `))
      ?.message.slice(variable.length + 1);
    return text === undefined
      ? null
      : text.length > MAX_TEXT
        ? `${text.slice(0, MAX_TEXT)}... (${text.length} characters)`
        : text;
  }

  const conditions = probes
    .filter(({ kind }) => kind === 'bool')
    .map(({ text, variable }) => {
      const held = series[variable] ?? new Float64Array();
      const last = time[held.lastIndexOf(1)];
      return [
        text,
        {
          true_count: held.reduce((sum, value) => sum + (value || 0), 0),
          last_true: last === undefined ? null : formatTime(last),
        },
      ];
    });
  return {
    ...describeRun(args, run, when && bars.length === 0 ? [`${when} is true on no bar.`] : []),
    rows: bars.map((bar) => ({
      bar,
      time: formatTime(time[bar] as number),
      close: run.bars.close[bar] ?? null,
      values: Object.fromEntries(probes.map((probe) => [probe.text, valueOn(bar, probe)])),
    })),
    conditions: Object.fromEntries(conditions),
  };
}

export const inspect: typeof look = (args, host, context) =>
  look(args, host, context).catch((error: unknown) => {
    throw refusal(error, nameOf(args), host);
  });
