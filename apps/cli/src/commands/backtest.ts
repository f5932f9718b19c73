import type { ScriptRun } from '@pyne/data';
import { type BacktestReply, backtestTool } from '@pyne/mcp-tools';
import { call, host, reportFailure } from '../call.ts';
import { chartOptions, chartSaver } from '../chart-flags.ts';
import type { Command } from '../command.ts';
import { RunFlags } from '../run-flags.ts';
import { print, printJson } from '../terminal.ts';

const tool = backtestTool(host);
const flags = new RunFlags(tool);

export const backtest: Command = {
  name: 'backtest',
  positionals: '<script>',
  describe: 'Run a strategy and show its results and trades',
  builder: (yargs) =>
    flags
      .declare(yargs)
      .options(chartOptions())
      .options({
        json: { type: 'boolean', describe: 'Print the reply of pyne_backtest' },
        trades: { type: 'string', requiresArg: true, describe: 'Save every trade in this CSV file' },
      }),
  async run(parsed) {
    const { checkOutput, writeOutput } = await import('../output-file.ts');
    checkOutput('trades', parsed);
    const saveChart = await chartSaver(parsed);
    let whole: ScriptRun | undefined;
    const reply = await call<BacktestReply>(tool.name, await flags.argumentsOf(parsed), (run) => {
      whole = run;
    });
    if (!reply.ok) reportFailure(reply);
    else await saveChart?.(whole);
    if (reply.ok && whole?.outcome.ok && parsed.trades) {
      await writeOutput(String(parsed.trades), (await import('@pyne/data')).tradesCsv(whole.outcome));
      if (parsed.trades === '-') return;
    }
    if (parsed.json) return printJson(reply);
    if (reply.ok) return print([(await import('../strategy-report.ts')).strategyReport(reply)]);
  },
};
