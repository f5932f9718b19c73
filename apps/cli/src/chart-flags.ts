import { extname } from 'node:path';
import { chartArguments, drawRun, type WholeRun } from '@pyne/mcp-tools';
import * as v from 'valibot';
import type { Options } from 'yargs';
import { Flags, flagOf, type Values } from './flags.ts';
import { UsageError, warn } from './terminal.ts';

const FORMATS = ['png', 'svg', 'html'] as const;
const input = v.object(chartArguments);
const flags = new Flags({ input }, []);

/** `--chart` and the flags that shape it. */
export const chartOptions = (): Record<string, Options> => ({
  chart: { type: 'string', requiresArg: true, describe: 'Save the chart in this .png, .svg or .html file' },
  ...flags.options(),
});

/** Checks those flags before the script runs, and gives what saves the chart after it. */
export async function chartSaver(parsed: Values): Promise<((run: WholeRun | undefined) => Promise<void>) | undefined> {
  const given = flags.argumentsOf(parsed);
  const path = parsed.chart;
  if (path === undefined) {
    const stray = Object.keys(given).find((name) => given[name] !== undefined);
    if (stray) throw new UsageError(`--${flagOf(stray)} needs --chart FILE`);
    return undefined;
  }
  if (typeof path !== 'string') throw new UsageError('--chart is given more than once');
  const format = FORMATS.find((each) => extname(path).toLowerCase() === `.${each}`);
  if (!format) throw new UsageError(`--chart must be a .png, .svg or .html file, but it is "${path}"`);
  const settings = v.safeParse(input, given);
  if (!settings.success)
    throw new UsageError(`--${flagOf(v.getDotPath(settings.issues[0]) ?? 'chart')} ${settings.issues[0].message}`);
  const { checkOutput, writeOutput } = await import('./output-file.ts');
  checkOutput('chart', parsed);
  return async (run) => {
    if (!run?.outcome.ok) return;
    const { data, chart } = await drawRun({ ...run, result: run.outcome }, format, settings.output);
    await writeOutput(path, [data]);
    for (const note of chart.notes) warn(note);
  };
}
