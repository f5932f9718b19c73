import type { CsvColumn, ScriptRun } from '@pyne/data';
import { type ExecuteReply, executeTool } from '@pyne/mcp-tools';
import type { Result } from '@pyne/runtime';
import { call, host, reportFailure } from '../call.ts';
import { chartOptions, chartSaver } from '../chart-flags.ts';
import type { Command } from '../command.ts';
import { RunFlags } from '../run-flags.ts';
import { tableOf } from '../table.ts';
import { print, printJson, UsageError, warn } from '../terminal.ts';

const tool = executeTool(host);
const flags = new RunFlags(tool);

/** The bars and then every plotted value, as in TradingView's own export. */
function columnsOf({ open, high, low, close, volume }: ScriptRun['bars'], { plots }: Result): CsvColumn[] {
  const plotted = plots.flatMap(({ kind, key, title, values }, index) =>
    Object.entries(kind === 'fill' ? {} : values).map(([part, column]) => ({
      title: key ?? `${title || `plot_${index}`} (${part})`,
      values: column,
    })),
  );
  return [
    ...Object.entries({ open, high, low, close, volume }).map(([title, values]) => ({ title, values })),
    ...plotted,
  ];
}

export const execute: Command = {
  name: 'execute',
  positionals: '<script>',
  describe: 'Run a script on bars and show its plots',
  builder: (yargs) =>
    flags
      .declare(yargs)
      .options(chartOptions())
      .option('format', {
        choices: ['json', 'table', 'csv'],
        default: 'json',
        requiresArg: true,
        coerce: (format) => [format].flat().at(-1),
        describe: 'json is the reply of pyne_execute, table is for people, and csv has every bar',
      }),
  async run(parsed) {
    if (parsed.trades && parsed.format !== 'json') throw new UsageError('--trades needs --format json');
    const saveChart = await chartSaver(parsed);
    let whole: ScriptRun | undefined;
    const reply = await call<ExecuteReply>(tool.name, await flags.argumentsOf(parsed), (run) => {
      whole = run;
    });
    if (!reply.ok) reportFailure(reply);
    else await saveChart?.(whole);
    if (parsed.format === 'json') return printJson(reply);
    if (!reply.ok || !whole?.outcome.ok) return;
    const { csvOf, formatTime } = await import('@pyne/data');
    const { time } = whole.outcome;
    if (parsed.format === 'csv') {
      for (const note of reply.notes) warn(note);
      return print(csvOf(time, columnsOf(whole.bars, whole.outcome)));
    }
    const shown = Object.values(reply.plots)[0]?.sample.length ?? 1;
    return print([tableOf(reply, Array.from(time.subarray(-shown), formatTime), process.stdout.columns || 120)]);
  },
};
