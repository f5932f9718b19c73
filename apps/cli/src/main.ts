#!/usr/bin/env node
import yargs from 'yargs';
import { version } from '../package.json';
import { check } from './commands/check.ts';
import { execute } from './commands/execute.ts';
import { complain, UsageError } from './terminal.ts';

async function main(): Promise<void> {
  await yargs(process.argv.slice(2))
    .scriptName('pyne')
    .usage('$0 <command>\n\nRuns and checks Pine Script.')
    .detectLocale(false)
    .parserConfiguration({
      'camel-case-expansion': false,
      'dot-notation': false,
      'greedy-arrays': false,
      'parse-positional-numbers': false,
    })
    .command([execute, check])
    .demandCommand(1, 'Name a command: execute or check')
    .recommendCommands()
    .strict()
    .version(version)
    .alias({ help: 'h', version: 'V' })
    .wrap(Math.min(120, process.stdout.columns ?? 120))
    .exitProcess(false)
    .fail((message, error) => {
      throw error && error.name !== 'YError' ? error : new UsageError(message);
    })
    .parseAsync();
}

main().catch(complain);
