import { type CallOptions, callTool } from '@pyne/mcp-kit';
import { createCatalog, type FailureReply, type Host } from '@pyne/mcp-tools';
import { flagOf, type Values } from './flags.ts';
import { UsageError, warn } from './terminal.ts';

/** A word as a shell must be given it. */
const shellWord = (text: string): string => (/^[\w@=:./+-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`);

function spell(argument: string, example: unknown): string {
  if (argument === 'series') return `--series FILE, a file such as ${JSON.stringify(example)}`;
  if (argument === 'properties' || argument === 'inputs') return `--${argument} ${shellWord(JSON.stringify(example))}`;
  if (example === true) return `--${flagOf(argument)}`;
  const words = [example].flat().map((value) => {
    const { tickerid, timeframe, path } = value as Record<string, string>;
    return argument === 'feeds' ? `${tickerid}@${timeframe}=${path}` : String(value);
  });
  return words.map((word) => `--${flagOf(argument)} ${shellWord(word)}`).join(' ');
}

export const host: Host = { spell, allow: (path) => path };

/** Calls a tool for a command. An argument that the tool refuses is a usage error; any other failure sets exit code 1. */
export async function call<Reply>(
  tool: string,
  args: Values,
  onRun?: Host['onRun'],
  onBars?: Host['onBars'],
  { studies, ...options }: Pick<Host, 'studies'> & CallOptions = {},
): Promise<(Reply & { ok: true }) | FailureReply> {
  const { body } = await callTool(createCatalog({ ...host, onRun, onBars, studies }), tool, args, options);
  const reply = body as (Reply & { ok: true }) | FailureReply;
  if (reply.ok) return reply;
  if (reply.arguments) {
    throw new UsageError(reply.error.replace(/Argument "(\w+)[^"]*":/g, (_, name) => `--${flagOf(name)}`));
  }
  process.exitCode = 1;
  return reply;
}

/** One error of a script, as editors and CI read it: the column counts from 1 here. */
export function describeError(
  path: string,
  error: { code?: string; message: string; line: number; column: number },
): string {
  return `${path}:${error.line}:${error.column + 1}: ${error.code ? `${error.code} ` : ''}${error.message}`;
}

/** Prints a failure for people. */
export function reportFailure({
  error,
  file = '',
  line,
  column = 0,
  bar,
  bar_time,
  missing,
  errors,
  error_count = 0,
}: FailureReply): void {
  if (errors && !missing) {
    for (const each of errors) warn(describeError(file, each));
    if (error_count > errors.length) warn(`pyne check lists ${error_count - errors.length} more errors.`);
    return;
  }
  const message = bar === undefined ? error : `${error} (bar ${bar}${bar_time ? `, ${bar_time}` : ''})`;
  warn(line === undefined ? `pyne: ${message}` : describeError(file, { message, line, column }));
}
