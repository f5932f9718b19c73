import type { Command } from '../command.ts';
import { UsageError } from '../terminal.ts';

export const mcp: Command = {
  name: 'mcp',
  describe: 'Serve the tools over MCP, or list, call and configure them',
  // Yargs drops a lone "-" from declared positionals, so the words are left undeclared.
  builder: (yargs) =>
    yargs
      .example('$0', 'Serve, as pyne-mcp does')
      .example('$0 config [--module]', "Print a client's configuration")
      .example('$0 tools [--json]', 'List the tools')
      .example('$0 call execute rsi.pine -a bars=500', 'Call one, and print its reply')
      .strict(false)
      .strictOptions()
      .options({
        module: {
          type: 'boolean',
          describe: 'config: name Node and this program by absolute paths, which needs no PATH',
        },
        json: { type: 'string', describe: 'tools: print an array. call: the arguments, as JSON or a JSON file' },
        arg: {
          alias: 'a',
          type: 'string',
          array: true,
          requiresArg: true,
          describe: 'call: KEY=VALUE, where the value is JSON or else text. Repeatable',
        },
        source: { alias: 's', type: 'string', requiresArg: true, describe: 'call: the Pine text, in place of a path' },
        name: { type: 'string', requiresArg: true, describe: 'call: the argument name, as for builtin' },
      }),
  async run(parsed) {
    const [action = 'serve', ...words] = parsed._.map(String);
    const { ACTIONS } = await import('../mcp-actions.ts');
    const known = ACTIONS.get(action);
    if (!known) throw new UsageError(`Unknown command "mcp ${action}". There are config, tools and call`);
    const stray = ['module', 'json', 'arg', 'source', 'name'].find(
      (flag) => parsed[flag] !== undefined && !known.flags.includes(flag),
    );
    if (stray) throw new UsageError(`--${stray} is not a flag of mcp ${action}`);
    if (words.length > known.words) throw new UsageError(`Unknown argument: ${words[known.words]}`);
    return known.run(parsed, words);
  },
};
