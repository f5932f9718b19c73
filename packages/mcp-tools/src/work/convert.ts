import { convert } from '@pyne/convert';
import { type ToolContext, ToolError } from '@pyne/mcp-kit';
import { checkWithLibraries } from '@pyne/project';
import type { Host } from '../host.ts';
import type { ConvertArguments, ConvertReply } from '../tools/convert.ts';
import { errorsFailure, reading } from './analysis.ts';
import { differencesOf } from './differences.ts';
import { librariesOf, nameOf, sourceOf } from './script.ts';

const MOCK = { bars: 2000, timeframe: '1h' };

/** A rewrite may reorder a product and a quotient, which moves the last digits. */
const TOLERANCE = 1e-9;

async function verify(
  { to: _, ...args }: ConvertArguments,
  sources: readonly [string, string],
  host: Host,
  context: ToolContext,
): Promise<ConvertReply['verification']> {
  const { runCall } = await import('./run.ts');
  const mock =
    args.ohlcv || args.ohlcv_path ? {} : { bars: args.bars ?? MOCK.bars, timeframe: args.timeframe ?? MOCK.timeframe };
  let which = 'old';
  try {
    const before = (await runCall({ ...args, ...mock, source: sources[0] }, host, context)).outcome;
    which = 'new';
    const after = (await runCall({ ...args, ...mock, source: sources[1] }, host, context)).outcome;
    const differences = differencesOf(before, after, TOLERANCE).map(({ subject, bar, values }) => ({
      subject,
      bar,
      before: values[0],
      after: values[1],
    }));
    return {
      match: differences.length === 0,
      bars: before.time.length,
      plots: before.plots.length,
      trades: before.trades.length,
      differences,
    };
  } catch (error) {
    if (!(error instanceof ToolError) || error.code === 'io') throw error;
    const line = error.details.line ? ` at line ${error.details.line}` : '';
    return { match: false, error: `The ${which} script fails${line}: ${error.message}`, differences: [] };
  }
}

export const convertScript = reading(
  async (args: ConvertArguments, host: Host, context: ToolContext): Promise<ConvertReply> => {
    const [file, given] = [nameOf(args), sourceOf(args, host)];
    const { libraries, lines } = await checkWithLibraries(given, librariesOf(args, host));
    const result = convert(given, { to: args.to, libraries });
    if (!result.ok) throw errorsFailure(result.errors, lines, file);
    const { source, from, notes } = result;
    return {
      file,
      from,
      to: args.to,
      source,
      changed: source !== given,
      notes: [...notes],
      ...(args.verify && { verification: await verify(args, [given, source], host, context) }),
    };
  },
);
