import type { Tool } from '@pyne/mcp-kit';
import { type CompiledRunReply, compileTool, type ParityReply, parityTool, runTool } from '@pyne/mcp-tools';
import type { Argv } from 'yargs';
import { call, host, reportFailure } from '../call.ts';
import type { Command } from '../command.ts';
import { Flags, type Values } from '../flags.ts';
import { RunFlags } from '../run-flags.ts';
import { OUTPUT_FILE } from '../script-flags.ts';
import { print, printable, printJson, UsageError, warn } from '../terminal.ts';

/** A command over one script, with the flags of its tool. */
const overScript = (toolOf: (given: typeof host) => Tool) => ({
  positionals: '<script>',
  declare: (yargs: Argv) =>
    yargs
      .positional('script', { type: 'string', describe: 'A Pine file, or - for standard input' })
      .nargs('script', 1)
      .options(new Flags(toolOf(host), ['source', 'path']).options()),
  argumentsOf: (parsed: Values) => new RunFlags(toolOf(host)).argumentsOf(parsed),
});

const [compiling, running] = [overScript(compileTool), overScript(runTool)];

export const compile: Command = {
  name: 'compile',
  positionals: compiling.positionals,
  describe: 'Compile a script without running it, or print the generated JavaScript',
  builder: (yargs) =>
    compiling
      .declare(yargs)
      .options({ ...OUTPUT_FILE, time: { type: 'boolean', default: true, describe: 'Say how long it took' } }),
  async run(parsed) {
    const { checkOutput, writeOutput } = await import('../output-file.ts');
    if (parsed['output-file'] && !parsed.emit) throw new UsageError('--output-file needs --emit');
    checkOutput('output-file', parsed);
    type Reply = { file: string; plots: string[]; elapsed_ms: number; javascript?: string };
    const reply = await call<Reply>('pyne_compile', await compiling.argumentsOf(parsed));
    if (!reply.ok) return reportFailure(reply);
    const { file, plots, elapsed_ms, javascript } = reply;
    if (javascript !== undefined) return writeOutput(String(parsed['output-file'] ?? '-'), [`${javascript}\n`]);
    const line = `Compiled ${file}${parsed.time ? ` in ${elapsed_ms} ms` : ''}. Plots: ${plots.join(', ') || 'none'}.`;
    return print([`${printable(line)}\n`]);
  },
};

export const run: Command = {
  name: 'run',
  positionals: running.positionals,
  describe: 'Try a script on mock bars, and print the last value of each plot',
  builder: (yargs) =>
    running.declare(yargs).options({
      json: { type: 'boolean', describe: 'Print the reply of pyne_run' },
      quiet: { alias: 'q', type: 'boolean', describe: 'Print failures only' },
    }),
  async run(parsed) {
    const reply = await call<CompiledRunReply>('pyne_run', await running.argumentsOf(parsed));
    if (!reply.ok) reportFailure(reply);
    if (parsed.json) return printJson(reply);
    if (!reply.ok || parsed.quiet) return;
    await print(Object.entries(reply.plots).map(([title, { last }]) => `${printable(title)}: ${last ?? 'na'}\n`));
    warn(`Ran on ${reply.bars} mock bars. pyne execute takes real ones.`);
  },
};

export const parity: Command = {
  name: 'parity',
  positionals: '<script>',
  describe: 'Run a script on both engines and compare them, as JSON',
  builder: (yargs) => new RunFlags(parityTool(host)).declare(yargs),
  async run(parsed) {
    const reply = await call<ParityReply>('pyne_parity', await new RunFlags(parityTool(host)).argumentsOf(parsed));
    if (!reply.ok) reportFailure(reply);
    else if (!reply.match) process.exitCode = 1;
    return printJson(reply);
  },
};
