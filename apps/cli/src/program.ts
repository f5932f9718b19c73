import yargs, { type Arguments } from 'yargs';
import { version } from '../package.json';
import { check } from './commands/check.ts';
import { execute } from './commands/execute.ts';
import { complain, UsageError } from './terminal.ts';

const COMMANDS = [execute, check];

async function main(): Promise<void> {
  // Yargs lays out the whole help text before it awaits a handler, so the command runs after it has finished.
  let chosen: (() => Promise<void>) | undefined;
  yargs(process.argv.slice(2))
    .scriptName('pyne')
    .usage('$0 <command>\n\nRuns and checks Pine Script.')
    .detectLocale(false)
    .parserConfiguration({
      'camel-case-expansion': false,
      'dot-notation': false,
      'greedy-arrays': false,
      'parse-positional-numbers': false,
    })
    .command(
      COMMANDS.map((command) => ({
        ...command,
        handler(parsed: Arguments) {
          chosen = () => command.run(parsed);
        },
      })),
    )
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
    .parseSync();
  await chosen?.();
}

main().catch(complain);
