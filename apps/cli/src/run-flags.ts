import { existsSync } from 'node:fs';
import type { Tool } from '@pyne/mcp-kit';
import type { Argv } from 'yargs';
import { Flags, type Values } from './flags.ts';
import { readInput, STDIN, UsageError } from './terminal.ts';

const isJson = (text: string): boolean => /^\s*(\{|\[\s*[[{\]])/.test(text);

/** Splits at the last `=` that is not part of a ticker's modifier, as in `AAPL;session=extended@5=FILE`. */
function feedOf(text: string): Values {
  const [, tickerid, timeframe, path] = /^([^=@;]+(?:;[^=@;]+=[^=@;]+)*)(?:@(\w+))?=(.+)$/.exec(text) ?? [];
  if (!path) throw new UsageError(`--feed must be SYMBOL=FILE or SYMBOL@TIMEFRAME=FILE, but it is "${text}"`);
  return { tickerid, timeframe, path };
}

/** JSON text, or the JSON in the file of that name. */
export async function jsonOf(flag: string, text: string): Promise<unknown> {
  const { parseJson } = await import('@pyne/data');
  if (!isJson(text) && /[={]/.test(text) && !existsSync(text)) {
    throw new UsageError(`--${flag} takes JSON, as in '{"name": 5}', or the path of a JSON file.`);
  }
  if (!isJson(text)) return parseJson((await import('@pyne/project')).readScript(text), text);
  try {
    return parseJson(text, `--${flag}`);
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}

/** The script and the flags of any command that runs one. */
export class RunFlags {
  private readonly flags: Flags;

  /** The flags that only mock bars have. A study's seed is its sampler's. */
  private readonly mockOnly: string[];

  constructor(tool: Tool, hidden: readonly string[] = []) {
    this.mockOnly = 'sampler' in tool.input.entries ? ['bars'] : ['bars', 'seed'];
    this.flags = new Flags(tool, ['source', 'path', 'ohlcv', 'series', ...hidden]);
  }

  declare(yargs: Argv): Argv {
    return yargs
      .positional('script', { type: 'string', describe: 'A Pine file, or - for standard input' })
      .nargs('script', 1)
      .options(this.flags.options())
      .describe({
        feed: 'SYMBOL[@TIMEFRAME]=FILE: bars of another symbol, or finer bars, for request.security. Repeatable',
        inputs: 'Values of inputs by title: JSON such as {"Length": 20}, or a JSON file',
        properties: 'Overrides of strategy(): JSON such as {"initial_capital": 5000}, or a JSON file',
      })
      .alias({ mintick: 'tick' })
      .conflicts({ ohlcv: this.mockOnly });
  }

  /** The tool's arguments. Where it takes either a value or a file, so does the one flag. */
  async argumentsOf(parsed: Values): Promise<Values> {
    const { script, encoding, ohlcv, series, inputs, properties } = parsed as Record<string, string | undefined>;
    const args = { ...this.flags.argumentsOf(parsed), feeds: (parsed.feed as string[] | undefined)?.map(feedOf) };
    const inline = async (flag: string, text = '') =>
      isJson(text) && { [flag]: await jsonOf(flag, text), [`${flag}_path`]: undefined };
    const all = {
      ...args,
      ...(await inline('ohlcv', ohlcv)),
      ...(await inline('series', series)),
      inputs: inputs && (await jsonOf('inputs', inputs)),
      properties: properties && (await jsonOf('properties', properties)),
      ...(script === '-' ? { path: STDIN, source: await readInput(encoding) } : { path: script }),
    };
    return Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined));
  }
}
