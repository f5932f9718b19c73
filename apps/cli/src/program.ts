import yargs, { type Arguments } from 'yargs';
import { version } from '../package.json';
import type { Command } from './command.ts';
import { backtest } from './commands/backtest.ts';
import { check, lint } from './commands/check.ts';
import { ASK, completion } from './commands/completion.ts';
import { data } from './commands/data.ts';
import { downloadBuiltins } from './commands/download-builtins.ts';
import { compile, parity, run } from './commands/engines.ts';
import { execute } from './commands/execute.ts';
import { mcp } from './commands/mcp.ts';
import { optimize, scan, worker } from './commands/optimize.ts';
import { diagnostics, dump, parse, symbols } from './commands/outline.ts';
import { prewarm } from './commands/prewarm.ts';
import { builtin, info, rule } from './commands/reference.ts';
import { convert, format, unparse } from './commands/rewrite.ts';
import { runner, serve } from './commands/runner.ts';
import { verify } from './commands/verify.ts';
import { complain, print, UsageError } from './terminal.ts';

const COMMANDS: readonly Command[] = [
  check,
  lint,
  format,
  convert,
  execute,
  backtest,
  verify,
  optimize,
  scan,
  worker,
  serve,
  runner,
  data,
  prewarm,
  downloadBuiltins,
  mcp,
  run,
  compile,
  parity,
  rule,
  builtin,
  symbols,
  diagnostics,
  parse,
  dump,
  unparse,
  info,
  completion,
];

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
    .epilogue('--no-color, or the variable NO_COLOR, turns colour off.')
    .alias({ help: 'h', version: 'V' })
    .wrap(Math.min(120, process.stdout.columns || 120))
    .exitProcess(false)
    .fail((message, error) => {
      if (error && error.name !== 'YError') throw error;
      const bars = /^Unknown arguments?: (.+\.csv)$/i.exec(message)?.[1];
      throw new UsageError(bars ? `${message}. A file of bars goes after --ohlcv` : message);
    });

/** A command's flags, unless they ask for help. Yargs lays out its help on every run of any but a default command. */
function parseCommand(
  { name, positionals, describe, nested, builder }: Command,
  words: string[],
): Arguments | undefined {
  let parsed: Arguments | undefined;
  const accept = (flags: Arguments) => {
    parsed = flags;
  };
  const parser = parserOf(words).scriptName(`pyne ${name}`);
  // Within a default command, yargs would give the same help for every command.
  if (nested) builder(parser.usage(`$0 <action>\n\n${describe}`), accept);
  else parser.command(`$0 ${positionals ?? ''}`.trim(), describe, (own) => builder(own), accept);
  parser.parseSync();
  return parsed;
}

/** Shows the help or the version, or says what is wrong with the command's name. */
function parseTopLevel(words: string[]): void {
  const parser = parserOf(words).scriptName('pyne').usage('$0 <command>\n\nRuns and checks Pine Script.');
  for (const { name, aliases = [], describe } of COMMANDS) {
    parser.command([name, ...aliases], describe, {}, () => {
      throw new UsageError(`Put the command first, as in "pyne ${name} ..."`);
    });
  }
  parser
    .demandCommand(1, `Name a command: ${COMMANDS.map(({ name }) => name).join(', ')}`)
    .recommendCommands()
    .parseSync();
}

function commandFor(word: string): Command | undefined {
  const having = (test: (name: string) => boolean) =>
    COMMANDS.filter(({ name, aliases = [] }) => [name, ...aliases].some(test));
  const begun = having((name) => word !== '' && name.startsWith(word));
  return begun.length === 1 ? begun[0] : having((name) => name === word)[0];
}

/** Prints the words that may stand last on a command line, for a shell. */
async function complete([, first = '', ...rest]: string[]): Promise<void> {
  const command = rest.length > 0 ? commandFor(first) : undefined;
  const flagged = rest.slice(-2).some((word) => word.startsWith('-'));
  const found = command && flagged ? await command.builder(parserOf([])).getCompletion(rest) : [];
  const words = rest.length === 0 ? COMMANDS.map(({ name }) => name) : found;
  const last = rest.at(-1) ?? first;
  return print(
    words
      .filter((word) => word.startsWith(last) && word.startsWith('-') === last.startsWith('-'))
      .map((word) => `${word}\n`),
  );
}

async function main([first = '', ...rest]: string[]): Promise<void> {
  if (first === ASK) return complete(rest);
  const command = commandFor(first);
  if (!command) return parseTopLevel(first ? [first, ...rest] : rest);
  const parsed = parseCommand(command, rest);
  return parsed && command.run(parsed);
}

main(process.argv.slice(2).filter((word) => word !== '--no-color')).catch(complain);
