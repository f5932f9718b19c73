import type { Command } from '../command.ts';
import { LIBRARIES, OUTPUT_FILE, overScripts, single } from '../script-flags.ts';

const actions = () => import('../outline-actions.ts');

export const dump: Command = {
  name: 'dump',
  aliases: ['parse-and-dump', 'ast'],
  describe: 'Print the syntax tree of scripts',
  builder: (yargs) =>
    overScripts(yargs).options({
      ...OUTPUT_FILE,
      indent: single('Spaces for each level. 0 gives one line', { type: 'number', default: 2 }),
      json: { type: 'boolean', describe: 'Print JSON, with positions' },
    }),
  run: async (parsed) => (await actions()).dumpScripts(parsed),
};

export const parse: Command = {
  name: 'parse',
  describe: 'Print the version, kind and title of scripts, as JSON',
  builder: overScripts,
  run: async (parsed) => (await actions()).printReplies('pyne_parse', parsed),
};

export const symbols: Command = {
  name: 'symbols',
  describe: 'List the functions, inputs, orders and plots of scripts, as JSON',
  builder: overScripts,
  run: async (parsed) => (await actions()).printReplies('pyne_symbols', parsed),
};

export const diagnostics: Command = {
  name: 'diagnostics',
  describe: 'List the findings of lint as pyne_diagnostics does, as JSON',
  builder: (yargs) => overScripts(yargs).options(LIBRARIES),
  run: async (parsed) =>
    (await actions()).printReplies('pyne_diagnostics', parsed, {
      library_paths: parsed.lib,
      limit: Number.MAX_SAFE_INTEGER,
    }),
};
