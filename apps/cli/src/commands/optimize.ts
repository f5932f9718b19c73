import { optimizeTool, scanTool } from '@pyne/mcp-tools';
import type { Options } from 'yargs';
import { host } from '../call.ts';
import type { Command } from '../command.ts';
import { RunFlags } from '../run-flags.ts';
import { single } from '../script-flags.ts';
import { UsageError } from '../terminal.ts';

const QUEUE = 'The address of a Redis server, such as redis://127.0.0.1:6379';

const WORKERS = {
  workers: {
    ...single('How many threads to run on', { type: 'number', defaultDescription: 'one for each core' }),
    coerce(value: number) {
      if (Number.isInteger(value) && value >= 1 && value <= 1024) return value;
      throw new UsageError('--workers must be a whole number from 1 to 1024');
    },
  },
} satisfies Record<string, Options>;

const SHARED = {
  ...WORKERS,
  queue: single(`Send the runs to pyne worker processes. ${QUEUE}`),
  json: { type: 'boolean', describe: "Print the tool's reply, with every result unless --limit is given" },
} satisfies Record<string, Options>;

const optimizeFlags = new RunFlags(optimizeTool(host), ['space_json']);
const scanFlags = new RunFlags(scanTool(host));

export const optimize: Command = {
  name: 'optimize',
  positionals: '<script>',
  describe: "Search for a strategy's best inputs, and test them on other bars",
  builder: (yargs) =>
    optimizeFlags.declare(yargs).options({
      ...SHARED,
      study: single('Keep the finished trials in this file, and resume from it if it exists'),
      report: single('Save an HTML report with heat maps and the out-of-sample equity'),
    }),
  run: async (parsed) =>
    (await import('../study-actions.ts')).optimize(parsed, await optimizeFlags.argumentsOf(parsed)),
};

export const scan: Command = {
  name: 'scan',
  positionals: '<script> [paths..]',
  describe: 'Run a script on many symbols or files, and rank them',
  builder: (yargs) =>
    scanFlags
      .declare(yargs)
      .positional('paths', {
        type: 'string',
        describe: 'Files of bars, each named after its symbol, or folders of them',
      })
      .options(SHARED)
      .describe({ symbols: "The provider's symbols, with commas between them. Repeatable" })
      .hide('files'),
  run: async (parsed) => (await import('../study-actions.ts')).scan(parsed, await scanFlags.argumentsOf(parsed)),
};

export const worker: Command = {
  name: 'worker',
  describe: 'Run the trials and scans of a queue',
  builder: (yargs) => yargs.options({ queue: { ...single(QUEUE), demandOption: true }, ...WORKERS }),
  run: async (parsed) => (await import('../study-actions.ts')).work(parsed),
};
