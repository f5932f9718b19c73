import { check } from '@pyne/checker';
import { parse } from '@pyne/parser';
import { manifestOf } from './builtins/manifest.ts';
import { Builder } from './ir/builder.ts';
import { lower } from './lower/index.ts';
import type { Bars } from './market/bars.ts';
import { failure, refusal } from './run/failure.ts';
import type { PrepareOptions, RunOptions } from './run/options.ts';
import type { Failure, Result } from './run/result.ts';
import { PreparedScript } from './script.ts';

const MODES = ['auto', 'compile', 'interpret'];

function prepare(source: string, { mode = 'auto', libraries }: PrepareOptions = {}): PreparedScript | Failure {
  if (!MODES.includes(mode)) return { ok: false, kind: 'data', error: `The mode must be one of ${MODES.join(', ')}.` };
  const parsed = parse(source);
  const checked = check(parsed, { libraries });
  const refused = refusal(checked, parsed.diagnostics.length);
  if (refused) return refused;
  const builder = new Builder();
  try {
    return new PreparedScript(lower(checked.module, builder), manifestOf(builder), parsed.lines, mode);
  } catch (error) {
    return failure(error, 'compile', { lines: parsed.lines, site: builder.site });
  }
}

function run(source: string, bars: Bars, options: PrepareOptions & RunOptions = {}): Result | Failure {
  const script = prepare(source, options);
  return script.ok ? script.run(bars, options) : script;
}

/** Runs Pine scripts. Both calls are synchronous, and a fault of the script or the bars is returned, never thrown. */
export const Runtime = {
  /** Parses, checks and lowers a script once, for any number of runs. */
  prepare,
  /** Prepares a script and runs it on bars. */
  run,
} as const;
