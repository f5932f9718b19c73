import type { Tool } from '@pyne/mcp-kit';
import * as v from 'valibot';
import type { Options } from 'yargs';
import { UsageError } from './terminal.ts';

export type Values = Readonly<Record<string, unknown>>;

/** A flag is its argument's name with dashes, except for these. */
const RENAMED = new Map([
  ['feeds', 'feed'],
  ['include_trades', 'trades'],
  ['library_paths', 'lib'],
  ['ohlcv_path', 'ohlcv'],
  ['series_path', 'series'],
  ['symbol_type', 'type'],
  ['timeout_seconds', 'timeout'],
]);

export const flagOf = (argument: string): string => RENAMED.get(argument) ?? argument.replaceAll('_', '-');

/** The parts of an optional valibot schema that shape its flag. */
interface Described {
  readonly default?: unknown;
  readonly wrapped: v.GenericSchema & { readonly options?: readonly string[] };
}

function optionOf(argument: string, { wrapped, default: fallback }: Described): Options {
  const { type, options: choices } = wrapped;
  const common = { describe: v.getDescription(wrapped), defaultDescription: fallback?.toString() };
  if (type === 'boolean') return { describe: common.describe, type };
  if (type === 'array') return { ...common, type: 'string', array: true, requiresArg: true };
  const once = (value: unknown) => {
    if (Array.isArray(value)) throw new UsageError(`--${flagOf(argument)} is given more than once`);
    return value;
  };
  return { ...common, type: type === 'number' ? type : 'string', choices, requiresArg: true, coerce: once };
}

/** The flags of a command, made from the arguments of its tool. */
export class Flags {
  private readonly entries: readonly [string, Described][];

  /** `hidden` names the arguments that the command fills in by itself. */
  constructor({ input }: Pick<Tool, 'input'>, hidden: readonly string[]) {
    const entries = Object.entries(input.entries) as unknown as [string, Described][];
    this.entries = entries.filter(([name]) => !hidden.includes(name));
  }

  options(): Record<string, Options> {
    return Object.fromEntries(this.entries.map(([name, schema]) => [flagOf(name), optionOf(name, schema)]));
  }

  /** The tool's arguments, from parsed flags. */
  argumentsOf(parsed: Values): Values {
    return Object.fromEntries(this.entries.map(([name]) => [name, parsed[flagOf(name)]]));
  }
}
