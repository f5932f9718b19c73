import { type PrewarmReply, prewarmTool } from '@pyne/mcp-tools';
import { call, describeError, host, reportFailure } from '../call.ts';
import type { Command } from '../command.ts';
import { Flags } from '../flags.ts';
import { print, printJson, warn } from '../terminal.ts';

const tool = prewarmTool(host);
const flags = new Flags(tool, ['source', 'path', 'paths']);

export const prewarm: Command = {
  name: 'prewarm',
  positionals: '[paths..]',
  describe: 'Prepare scripts as a server would, and say how long it took',
  builder: (yargs) =>
    yargs
      .positional('paths', { type: 'string', describe: 'Files, and folders to search' })
      .options(flags.options())
      .option('json', { type: 'boolean', describe: 'Print the reply of pyne_prewarm' }),
  async run(parsed) {
    const reply = await call<PrewarmReply>(tool.name, { ...flags.argumentsOf(parsed), paths: parsed.paths });
    if (reply.ok && reply.scripts_failed > 0) process.exitCode = 1;
    if (parsed.json) return printJson(reply);
    if (!reply.ok) return reportFailure(reply);
    for (const { path, error: message, line, column = 0 } of reply.path_errors ?? []) {
      warn(line === undefined ? message : describeError(path, { message, line, column }));
    }
    return print([
      `${reply.scripts_prepared} prepared and ${reply.scripts_failed} failed, in ${reply.prewarm_ms} ms.\n`,
    ]);
  },
};
