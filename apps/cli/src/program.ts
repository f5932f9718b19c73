import yargs, { type Arguments } from 'yargs';
import { version } from '../package.json';
import type { Command } from './command.ts';
import { backtest } from './commands/backtest.ts';
import { check } from './commands/check.ts';
import { data } from './commands/data.ts';
import { downloadBuiltins } from './commands/download-builtins.ts';
import { execute } from './commands/execute.ts';
import { mcp } from './commands/mcp.ts';
import { prewarm } from './commands/prewarm.ts';
import { verify } from './commands/verify.ts';
import { complain, UsageError } from './terminal.ts';

const COMMANDS: readonly Command[] = [execute, backtest, verify, data, prewarm, downloadBuiltins, mcp, check];

const parserOf = (words: string[]) =>
  yargs(words)
    .detectLocale(false)
    .parserConfiguration({
      'camel-case-expansion': false,
      'dot-notation': false,
      'greedy-arrays': false,
      'parse-positional-numbers': false,
    })
    .strict()
    .version(version)
    .alias({ help: 'h', version: 'V' })
    .wrap(Math.min(120, process.stdout.columns || 120))
    .exitProcess(false)
    .fail((message, error) => {
      throw error && error.name !== 'YError' ? error : new UsageError(message);
    });

/** A command's flags, unless they ask for help. Yargs lays out its help on every run of any but a default command. */
function parseCommand({ name, positionals, describe, builder }: Command, words: string[]): Arguments | undefined {
  let parsed: Arguments | undefined;
  parserOf(words)
    .scriptName(`pyne ${name}`)
    .command(`$0 ${positionals ?? ''}`.trim(), describe, builder, (flags) => {
      parsed = flags;
    })
    .parseSync();
  return parsed;
}

/** Shows the help or the version, or says what is wrong with the command's name. */
function parseTopLevel(words: string[]): void {
  const parser = parserOf(words).scriptName('pyne').usage('$0 <command>\n\nRuns and checks Pine Script.');
  for (const { name, describe } of COMMANDS) {
    parser.command(name, describe, {}, () => {
      throw new UsageError(`Put the command first, as in "pyne ${name} ..."`);
    });
  }
  parser
    .demandCommand(1, `Name a command: ${COMMANDS.map(({ name }) => name).join(', ')}`)
    .recommendCommands()
    .parseSync();
}

async function main([first = '', ...rest]: string[]): Promise<void> {
  const begun = COMMANDS.filter(({ name }) => first !== '' && name.startsWith(first));
  const command = begun.length === 1 ? begun[0] : begun.find(({ name }) => name === first);
  if (!command) return parseTopLevel(first ? [first, ...rest] : rest);
  const parsed = parseCommand(command, rest);
  return parsed && command.run(parsed);
}

main(process.argv.slice(2)).catch(complain);
