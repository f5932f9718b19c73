import type { Argv } from 'yargs';
import type { Command } from '../command.ts';
import { LIBRARIES, overScripts, single } from '../script-flags.ts';

const reporting = (yargs: Argv): Argv =>
  overScripts(yargs).options({
    ...LIBRARIES,
    'output-format': single('text shows the code on a terminal, and github annotates a workflow run', {
      choices: ['text', 'json', 'github', 'sarif'],
      default: 'text',
    }),
    json: { type: 'boolean', describe: 'The same as --output-format json' },
    quiet: { alias: 'q', type: 'boolean', describe: 'Leave out the summary' },
  });

export const check: Command = {
  name: 'check',
  describe: 'List the errors of syntax, names and types in scripts',
  builder: reporting,
  run: async (parsed) => (await import('../findings/actions.ts')).checkScripts(parsed),
};

const RULE_LIST = { type: 'string', array: true, requiresArg: true } as const;

export const lint: Command = {
  name: 'lint',
  describe: 'List errors and likely mistakes in scripts, and fix them',
  builder: (yargs) =>
    reporting(yargs).options({
      fix: { type: 'boolean', describe: 'Apply the safe fixes to the files' },
      diff: { type: 'boolean', describe: 'Show what --fix would change, and exit with 1 if it would' },
      'unsafe-fixes': { type: 'boolean', describe: 'Include the fixes that guess what was meant' },
      'fail-on': single('The findings that give exit code 1', {
        choices: ['errors', 'warnings', 'all', 'never'],
        default: 'errors',
      }),
      enable: { ...RULE_LIST, describe: 'Rules to turn on, by code or name, with commas between them' },
      ignore: { ...RULE_LIST, describe: 'Rules to turn off' },
    }),
  run: async (parsed) => (await import('../findings/actions.ts')).lintScripts(parsed),
};
