#!/usr/bin/env node
import yargs from 'yargs';
import { hideBin } from 'yargs/helpers';
import { version } from '../package.json';

function port(value: number): number {
  if (Number.isInteger(value) && value >= 0 && value <= 65_535) return value;
  throw new Error('--port must be a whole number from 0 to 65535.');
}

// Our packages are imported late: `--help` stays quick, and they land in the chunks beside which their Python is put.
const cli = yargs(hideBin(process.argv))
  .scriptName('yade-mcp')
  .command(
    '$0',
    'Serve the yade_* tools over MCP',
    (command) =>
      command.options({
        transport: { choices: ['stdio', 'http'] as const, default: 'stdio' as const, describe: 'How clients connect' },
        host: { type: 'string', default: '127.0.0.1', describe: 'For http; off loopback, set YADE_MCP_TOKEN' },
        port: { type: 'number', default: 8000, coerce: port, describe: 'For http' },
        'bridge-url': {
          type: 'string',
          describe: 'The bridge of a YADE that is already open',
          defaultDescription: '$YADE_MCP_BRIDGE_URL or http://localhost:9002',
        },
        yade: {
          type: 'string',
          describe: "YADE's launcher",
          defaultDescription: '$YADE_MCP_EXECUTABLE, yade or yadedaily',
        },
        'log-level': {
          choices: ['debug', 'info', 'warning', 'error'] as const,
          default: 'warning' as const,
          describe: 'info logs each call to stderr, debug its arguments too',
        },
      }),
    async (flags) => (await import('./serve.ts')).serve(flags),
  )
  .command(
    'bootstrap',
    'Print the lines that start the bridge in a YADE that is already open',
    (command) =>
      command.options({ port: { type: 'number', default: 9002, coerce: port, describe: "The bridge's port" } }),
    async (flags) => console.log((await import('@pyne/yade-client')).bootstrapCode(flags)),
  )
  .version(version)
  .alias({ v: 'version', h: 'help' })
  .parserConfiguration({ 'duplicate-arguments-array': false })
  .wrap(Math.min(process.stdout.columns ?? 120, 120))
  .strict()
  .fail(false);

try {
  await cli.parseAsync();
} catch (error) {
  console.error(`yade-mcp: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
