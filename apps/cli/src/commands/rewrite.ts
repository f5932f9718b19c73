import { convertTool } from '@pyne/mcp-tools';
import type { Argv } from 'yargs';
import { host } from '../call.ts';
import type { Command } from '../command.ts';
import { Flags } from '../flags.ts';
import { OUTPUT_FILE, overScripts, single } from '../script-flags.ts';

const rewriting = (yargs: Argv): Argv =>
  overScripts(yargs)
    .options({
      ...OUTPUT_FILE,
      write: { alias: 'w', type: 'boolean', describe: 'Replace the files' },
      check: { type: 'boolean', describe: 'List the files that would change, and exit with 1 if any would' },
      diff: { type: 'boolean', describe: 'Show what would change, and exit with 1 if anything would' },
      quiet: { alias: 'q', type: 'boolean', describe: 'Leave out the summary' },
    })
    .conflicts({ write: ['check', 'diff'], 'output-file': ['write', 'check', 'diff'] });

export const format: Command = {
  name: 'format',
  aliases: ['fmt'],
  describe: 'Format scripts',
  builder: (yargs) =>
    rewriting(yargs).option(
      'line-width',
      single('Where to wrap. By default as in pyne.json, or 120', { type: 'number' }),
    ),
  run: async (parsed) => (await import('../rewrite-actions.ts')).formatScripts(parsed),
};

export const unparse: Command = {
  ...format,
  name: 'unparse',
  aliases: ['parse-and-unparse'],
  describe: 'Another name for format',
};

export const convert: Command = {
  name: 'convert',
  describe: 'Convert old scripts to v6 or v5, keeping their behaviour',
  builder: (yargs) =>
    rewriting(yargs)
      .option(
        'to',
        single('The version to convert to', { type: 'string', choices: ['5', '6', 'v5', 'v6'], demandOption: true }),
      )
      .options(new Flags(convertTool(host), ['source', 'path', 'encoding', 'to', 'ohlcv']).options())
      .describe({ feed: 'SYMBOL[@TIMEFRAME]=FILE: bars of another symbol, or finer bars. Repeatable' })
      .implies({ ohlcv: 'verify', bars: 'verify' }),
  run: async (parsed) => (await import('../rewrite-actions.ts')).convertScripts(parsed),
};
